import io

import pytest
from pypdf import PdfReader

from keepwell.window.printing import as_pdf
from keepwell_profiler.exporting.sheets import printout
from keepwell_storage.records import Sex


@pytest.fixture
def orla(workspace):
    return workspace.people.add("Orla Wilson", 1961, Sex.FEMALE).id


@pytest.fixture
def printed(qapp, workspace):
    """The text of each page of the only person's printout."""

    def pages(form, named=True):
        profile = workspace.profile(workspace.people.find().id)
        data, _ = as_pdf(printout(form, profile, workspace.standing_alerts(profile), named))
        return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]

    return pages

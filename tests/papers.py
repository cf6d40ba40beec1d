"""Invented letters, and short ways to scan them and read the result."""

from keepwell_profiler.scanning.progress import ScanSummary

ORLA = "Patient: Orla Wilson    DOB: 14 March 1961"
MARIT = "Patient: Marit Quillfeather    DOB: 2 July 1984"


def letter(body, date="3 March 2026", patient=ORLA):
    return f"Clinic letter\n{patient}\nDate of visit: {date}\n\n{body}\n"


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def scan(workspace, *folders):
    *_, summary = workspace.scan(folders, use_model=False)
    assert isinstance(summary, ScanSummary)
    return summary


def facts(workspace, name="Orla"):
    return {fact.value: fact for fact in workspace.profile(workspace.people.find(name).id).facts}


def states(workspace):
    return {document.path.name: document.state for document in workspace.papers.all()}


def stored_text(workspace):
    return "\n".join(page.text for document in workspace.papers.all() for page in workspace.papers.pages(document))

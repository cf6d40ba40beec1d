"""Invented articles in the publishers' formats."""

import io
import tarfile
import zipfile
from xml.sax.saxutils import escape, quoteattr

TOPICS = {
    "Gout": "<p>Gout is a painful kind of arthritis that comes in flares, often in the big toe.</p>"
    "<h3>What causes gout?</h3><p>Too much uric acid builds up in your body and forms crystals in a joint.</p>"
    "<h3>What are the treatments for gout?</h3><p>Your doctor can give you medicines that calm a flare quickly.</p>",
    "Heart Attack": "<p>This happens when blood can no longer reach a part of your heart. Call for help at once.</p>",
    "High Blood Pressure": "<p>Your blood pushes too hard on your arteries. Most people feel nothing at all.</p>",
    "How to Prevent High Blood Pressure": "<p>You can keep your blood pressure down by moving more each day.</p>",
    "High Blood Pressure in Pregnancy": "<p>Some people get high blood pressure while they are pregnant.</p>",
    "Sodium": "<p>Salt holds sodium. Most people eat more than they need, and you can help by cooking at home.</p>",
    "DASH Eating Plan": "<p>This way of eating gives you plenty of fruit, beans and nuts.</p>",
    "Asthma": "<p>Asthma makes your airways narrow, so that you wheeze and find it hard to breathe.</p>",
    "Asthma in Children": "<p>Many children have asthma, and most of them can still run and play.</p>",
    "Diabetes Type 1": "<p>In type 1 diabetes your body makes no insulin, so your blood sugar goes up.</p>",
    "Diabetes Type 2": "<p>In type 2 diabetes your body does not use insulin well, so your blood sugar goes up.</p>",
    "Diabetic Diet": "<p>If you have diabetes, your blood sugar goes up. What you eat can help your body.</p>",
    "Diabetic Foot": "<p>Diabetes can harm the nerves of your feet, so look at them each day.</p>",
    "Diabetic Eye Problems": "<p>High blood sugar can harm your eyes. Have them checked each year.</p>",
    "Tinnitus": "<p>You hear a sound that no one else can hear. It may be loud or soft, and it can come and go.</p>",
    "Pneumonia": "<p>Pneumonia is an infection in your lungs. You may have a fever and a cough.</p>",
    "Tonsillitis": "<p>Your tonsils swell and hurt. The germs behind it are contagious, so wash your hands.</p>",
    "Hypothyroidism": "<p>Your thyroid makes too little hormone, and you may feel cold and slow.</p>",
    "Kidney Diseases": "<p>Your kidneys clean your blood. Many kinds of disease can stop them from doing so.</p>",
    "Prostate Cancer": "<p>This cancer is common in older men, and it often grows slowly.</p>",
    "Drug Reactions": "<p>A medicine can give you a rash or other problems. Tell your doctor if one does.</p>",
    "Vegetarian Diet": "<p>People who eat no meat can get all they need from beans, nuts, grains and greens.</p>",
}


def medlineplus(topics=TOPICS, generated="01/05/2026"):
    body = "".join(
        f'<health-topic title={quoteattr(title)} id="{number}" url="https://t.example/{number}" language="English">'
        f"{'<also-called>Toe fire</also-called>' * (title == 'Gout')}<full-summary>{escape(text)}</full-summary>"
        "</health-topic>"
        for number, (title, text) in enumerate(topics.items(), 1)
    )
    spanish = '<health-topic title="Gota" id="99" language="Spanish"><full-summary>Duele.</full-summary></health-topic>'
    return f'<health-topics date-generated="{generated} 02:30:00">{body}{spanish}</health-topics>'.encode()


def medquad(answer="Marfan syndrome affects the tissue that holds your body together."):
    return f"""<Document id="7" source="GHR" url="https://genes.example/marfan"><Focus>marfan syndrome</Focus>
    <FocusAnnotations><Synonyms><Synonym>MFS</Synonym></Synonyms></FocusAnnotations><QAPairs><QAPair>
    <Question qtype="information">What is (are) Marfan syndrome ?</Question><Answer>{answer}</Answer>
    </QAPair></QAPairs></Document>""".encode()


def _section(code, title, text):
    return f'<component><section><code code="{code}"/><title>{title}</title><text>{text}</text></section></component>'


def label(generic="metformin", brand="Sweetless", moieties=("metformin",)):
    active = "".join(
        f"<activeMoiety><activeMoiety><name>{name}</name></activeMoiety></activeMoiety>" for name in moieties
    )
    sections = [
        f'<component><section><code code="48780-1"/><manufacturedProduct><name>{brand}</name>'
        f"<genericMedicine><name>{generic}</name></genericMedicine>{active}</manufacturedProduct></section></component>",
        _section(
            "34068-7", "2 DOSAGE", "The recommended starting dosage in adult patients is 500 mg administered orally."
        ),
        _section(
            "34084-4",
            "6 ADVERSE REACTIONS",
            "Adverse reactions of patients in placebo-controlled trials were diarrhea and nausea [see (14)].",
        ),
        _section(
            "42231-1",
            "MEDICATION GUIDE",
            "<table><tr><td><paragraph>How should I store my pills?</paragraph><list><item><caption>•</caption>"
            "Keep your medicine in a dry place where your children can not reach it.</item></list></td></tr></table>",
        ),
    ]
    return (
        f'<document xmlns="urn:hl7-org:v3"><effectiveTime value="20260101"/><setId root="{brand}"/>'
        f"<component><structuredBody>{''.join(sections)}</structuredBody></component></document>"
    ).encode()


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()

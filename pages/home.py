from core.assets import DATA
from ui.shell.folds import fold
from ui.stage.text import t

if section := fold("credits", t("home.credits"), "database"):
    sources = (DATA / "SOURCES.md").read_text(encoding="utf-8")
    section.markdown(sources.partition("\n")[2].replace("\n## ", "\n### "))

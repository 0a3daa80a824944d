from ui.shell.script import name_page

name_page("practice")

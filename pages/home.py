"""What there is to play with, in teaching order."""

import streamlit as st

from core.assets import ASSETS
from ui import shell
from ui.course import PARTS
from ui.navigation import link_to
from ui.text import t
from ui.toolbar import show_header

shell.ensure_running()
show_header()

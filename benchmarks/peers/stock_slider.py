"""The usual way to build such a page: a stock slider and a 200 × 200 Plotly heatmap."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

p = st.slider("p", 1.0, 5.0, 2.0, 0.01)
x, y = np.meshgrid(*[np.linspace(-2, 2, 200)] * 2)
st.plotly_chart(go.Figure(go.Heatmap(z=(abs(x) ** p + abs(y) ** p) ** (1 / p))), key="heatmap")
st.metric("distance", (3**p + 4**p) ** (1 / p))

"""The app. docs/architecture.md says how its folders fit together."""

"""The live view: one screencast, shared by stream clients, notebook views and recordings.

Only `verbs`, `casting` and what they need come with the API. The rest loads for the first viewer.
"""

"""Keeps open pages up to date: who is watching what, and the sockets that changes go down."""

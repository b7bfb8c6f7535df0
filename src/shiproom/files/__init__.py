"""Spreadsheets in and out, and packs as workbooks and folders."""

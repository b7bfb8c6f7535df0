"""A table's debrief, and its charts."""

from fastapi import APIRouter

router = APIRouter()

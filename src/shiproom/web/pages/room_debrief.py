"""A room's debrief, and its questions."""

from fastapi import APIRouter

router = APIRouter()

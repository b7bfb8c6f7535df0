"""A room's roster: its upload, its preview, and its personal links."""

from fastapi import APIRouter

router = APIRouter()

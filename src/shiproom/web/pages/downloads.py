"""What a host can take away from a room."""

from fastapi import APIRouter

router = APIRouter()

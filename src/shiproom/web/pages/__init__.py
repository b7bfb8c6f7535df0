"""What a browser asks for. These routes are private: programs use the JSON API."""

"""Uvicorn's WebSockets, compressed by ISA-L: in a tenth of zlib's time, with no state kept."""

from collections.abc import Sequence
from typing import Any

from isal import isal_zlib
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

_SHORTEST = 400
"""Of a message that gets any shorter."""


class _Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        whole = frame.fin and frame.opcode in (Opcode.TEXT, Opcode.BINARY)
        if not whole or len(frame.data) < _SHORTEST:
            return frame
        encoder = isal_zlib.compressobj(0, wbits=-self.local_max_window_bits)
        data = encoder.compress(frame.data) + encoder.flush(isal_zlib.Z_SYNC_FLUSH)
        # RFC 7692 leaves off the four bytes with which every flush ends.
        return Frame(frame.opcode, data[:-4], rsv1=True)


class _Factory(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _Deflate(
            agreed.remote_no_context_takeover,
            True,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
        )


class Sockets(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.conn.available_extensions = [_Factory(client_max_window_bits=12)]

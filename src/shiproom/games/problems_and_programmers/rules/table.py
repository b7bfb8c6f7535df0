"""The table during one move: the state with its cards, and the decks to draw from."""

from shiproom.engine.play import Play
from shiproom.games.problems_and_programmers.cards import Cards
from shiproom.games.problems_and_programmers.events import Drew
from shiproom.games.problems_and_programmers.options import Options
from shiproom.games.problems_and_programmers.state import HAND_SIZE, Code, Column, Document, State


class Table:
    __slots__ = ("cards", "options", "play", "state", "tell")

    def __init__(self, cards: Cards, options: Options, state: State, play: Play) -> None:
        self.cards = cards
        self.options = options
        self.state = state
        self.play = play
        self.tell = play.events.append

    def serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def column(self, column_id: int) -> Column:
        """On the board of the player whose turn it is."""
        return self.state.board.column(column_id)

    def refill_hand(self, seat: int) -> None:
        state = self.state
        drawn: list[str] = []
        for _ in range(HAND_SIZE - len(state.hands[seat])):
            if not state.main_deck:
                if not state.discards:
                    break
                state.main_deck, state.discards = list(state.discards), ()
                self.play.shuffle("main", state.main_deck)
            drawn.append(self.play.draw(state.main_deck))
        if drawn:
            state.hands[seat] += tuple(drawn)
            self.tell(Drew(seat, tuple(drawn)))

    def take_from_hand(self, seat: int, *cards: str) -> None:
        hands = self.state.hands
        hands[seat] = tuple([card for card in hands[seat] if card not in cards])
        # Everybody has now seen the card, and an undo could not make them forget it.
        self.play.final = True

    def draw_document(self) -> Document:
        state = self.state
        if not state.document_deck:
            state.document_deck = list(self.cards.document_deck)
            state.document_copies += 1
            self.play.shuffle("documents", state.document_deck)
        card = self.play.draw(state.document_deck)
        return Document(self.serial(), card, self.cards.documents[card].unclear)

    def discard_document(self, document: Document) -> None:
        self.state.document_deck.insert(0, document.card)

    def draw_code(self, rush: bool) -> Code:
        state = self.state
        if not state.code_deck:
            if not state.code_discards:
                state.code_copies += 1
            state.code_deck = list(state.code_discards or self.cards.code_deck)
            state.code_discards = ()
            self.play.shuffle("code", state.code_deck)
        return self.lay_face_down(self.play.draw(state.code_deck), rush)

    def lay_face_down(self, card: str, rush: bool) -> Code:
        code = Code(self.serial(), rush)
        self.state.face_down[code.id] = card
        return code

    def lift(self, code: Code) -> str:
        """Which card this is, for one that is about to be turned over or moved unseen."""
        return code.card or self.state.face_down.pop(code.id)

    def turn_up(self, code: Code) -> Code:
        if code.card:
            return code
        self.play.final = True
        card = self.lift(code)
        return Code(code.id, code.rush, card, self.cards.code[card].face(code.rush))

    def discard_code(self, code: Code) -> Code:
        """Discards lie face up, so this reveals the card."""
        code = self.turn_up(code)
        self.state.code_discards += (self.lift(code),)
        return code

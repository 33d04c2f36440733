"""Exit tickets: a teacher's own questions, which check themselves."""

from sandlot.ticket.session import TicketSession

__all__ = ["TicketSession"]

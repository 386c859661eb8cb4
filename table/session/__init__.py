"""The loop, the open question, the referee and set-up. It knows no game in particular."""

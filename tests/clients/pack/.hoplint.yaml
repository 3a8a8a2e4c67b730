# A pack whose curve is broken on purpose, for a game with no dash.
physics: {dash: none}

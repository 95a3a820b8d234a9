# Values for the kiosk on c1 alone.
greeting: Bienvenue

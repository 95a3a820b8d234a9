greeting: hej

greeting: hei
password: sauna

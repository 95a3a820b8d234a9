password: ""

greeting: hello
password: ""
hook: false
refuse: false

/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.657778788Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.657778788Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2026-12-31T05:12:49Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"59bad129-d911-4d59-a015-2c2235979fbd\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.657778788Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.657778788Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-ae6mxzcl/: '"plain-ae6mxzcl"'
/context/plain-ae6mxzcl/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-ae6mxzcl/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-ae6mxzcl/app/plain/: '"plain"'
/context/plain-ae6mxzcl/app/plain/cluster/c1/: '"c1"'
/context/plain-ae6mxzcl/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-ae6mxzcl/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-ae6mxzcl/fe23c78df107491647b8a832813de559"}'
/context/plain-ae6mxzcl/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-ae6mxzcl/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-ae6mxzcl/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-ae6mxzcl/appindex/plain/: "true"
/context/plain-ae6mxzcl/clusterindex/plain/cluster/c1/: "true"
/context/plain-ae6mxzcl/good/: "true"
/context/plain-ae6mxzcl/indexed/: "true"
/context/plain-ae6mxzcl/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-ae6mxzcl/script/: '{"Script":"ad3432e7c14193f3395d04ef00bc5327","Bundle":"b4b6a615afa081d25e0ad8860136f5d5","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/plain-ae6mxzcl/script/plain/c1/: '{"Branch":"6abde32fed0ee2342c10dffcdc9884f1"}'
/context/plain-ae6mxzcl/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context plain-ud5sbumg"}'
/context/plain-ae6mxzcl/stopflag/: "false"
/context/plain-ud5sbumg/: '"plain-ud5sbumg"'
/context/plain-ud5sbumg/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-ud5sbumg/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-ud5sbumg/app/plain/: '"plain"'
/context/plain-ud5sbumg/app/plain/cluster/c1/: '"c1"'
/context/plain-ud5sbumg/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.460400544Z","Counts":{"Ready":1}}'
/context/plain-ud5sbumg/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-ud5sbumg/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-ae6mxzcl/cbccea71f94fe6891861a7371205352d"}'
/context/plain-ud5sbumg/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.460400544Z"}'
/context/plain-ud5sbumg/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-ud5sbumg/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-ud5sbumg/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.460400544Z","Counts":{"Ready":1}}'
/context/plain-ud5sbumg/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-ud5sbumg/appindex/plain/: "true"
/context/plain-ud5sbumg/clusterindex/plain/cluster/c1/: "true"
/context/plain-ud5sbumg/good/: "true"
/context/plain-ud5sbumg/indexed/: "true"
/context/plain-ud5sbumg/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-ud5sbumg/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.460400544Z","Counts":{"Ready":1},"Run":2}'
/context/plain-ud5sbumg/script/: '{"Script":"cabb94f3320f21635daf69b26d5439eb","Bundle":"e7f0f4a8c22cfec0d241d50fe72cb1ae","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/plain-ud5sbumg/script/plain/c1/: '{"Branch":"2fb61f1324f3f7e1bad34574d319951d"}'
/context/plain-ud5sbumg/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-ud5sbumg/stopflag/: "false"
/context/shop-h657euvx/: '"shop-h657euvx"'
/context/shop-h657euvx/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-h657euvx/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-h657euvx/app/shop/: '"shop"'
/context/shop-h657euvx/app/shop/cluster/c1/: '"c1"'
/context/shop-h657euvx/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-h657euvx/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-h657euvx/e50395adb1e51ed4d212ddc4534d7ce2"}'
/context/shop-h657euvx/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-h657euvx/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-h657euvx/5f6477b56010bc2cbee23b67f588c2a7"}'
/context/shop-h657euvx/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-h657euvx/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-h657euvx/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-h657euvx/appindex/shop/: "true"
/context/shop-h657euvx/clusterindex/shop/cluster/c1/: "true"
/context/shop-h657euvx/good/: "true"
/context/shop-h657euvx/indexed/: "true"
/context/shop-h657euvx/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-h657euvx/script/: '{"Script":"3d3f3fe34e17f59a2e005c2b7532445a","Bundle":"1698efb058db829934269e355a7c23ed","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/shop-h657euvx/script/shop/c1/: '{"Branch":"45b4bbed62b1be31fa38f994ce55c41e"}'
/context/shop-h657euvx/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context shop-kqpbrdxu"}'
/context/shop-h657euvx/stopflag/: "false"
/context/shop-kqpbrdxu/: '"shop-kqpbrdxu"'
/context/shop-kqpbrdxu/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-kqpbrdxu/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-kqpbrdxu/app/shop/: '"shop"'
/context/shop-kqpbrdxu/app/shop/cluster/c1/: '"c1"'
/context/shop-kqpbrdxu/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.064274435Z","Counts":{"Ready":2}}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-h657euvx/440d6f0b2048a9f8ca4c2fed5ed538b6"}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.064274435Z"}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-h657euvx/ed4093f2080451ff4a14d56a70c96c11"}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.064274435Z"}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-kqpbrdxu/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-kqpbrdxu/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.064274435Z","Counts":{"Ready":2}}'
/context/shop-kqpbrdxu/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-kqpbrdxu/appindex/shop/: "true"
/context/shop-kqpbrdxu/clusterindex/shop/cluster/c1/: "true"
/context/shop-kqpbrdxu/good/: "true"
/context/shop-kqpbrdxu/indexed/: "true"
/context/shop-kqpbrdxu/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-kqpbrdxu/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:46.064274435Z","Counts":{"Ready":2},"Run":2}'
/context/shop-kqpbrdxu/script/: '{"Script":"549d4cb77b8aa1e1526a2384e0592620","Bundle":"31fa51a5e8d08972911831a34d2a48bc","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/shop-kqpbrdxu/script/shop/c1/: '{"Branch":"fb0c9d913b6c62e8b216ddb7ed12d9ca"}'
/context/shop-kqpbrdxu/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-kqpbrdxu/stopflag/: "false"
/context/suite-dds7iudf/: '"suite-dds7iudf"'
/context/suite-dds7iudf/app/db/: '"db"'
/context/suite-dds7iudf/app/db/cluster/c1/: '"c1"'
/context/suite-dds7iudf/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z","Counts":{"Ready":1}}'
/context/suite-dds7iudf/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-f3gam3te/bdc5cb2c59c0411cd79375bfe05dd1c5"}'
/context/suite-dds7iudf/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z"}'
/context/suite-dds7iudf/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-dds7iudf/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-dds7iudf/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dds7iudf/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z","Counts":{"Ready":1}}'
/context/suite-dds7iudf/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dds7iudf/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-dds7iudf/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-dds7iudf/app/web/: '"web"'
/context/suite-dds7iudf/app/web/cluster/c1/: '"c1"'
/context/suite-dds7iudf/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z","Counts":{"Ready":1}}'
/context/suite-dds7iudf/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-dds7iudf/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-f3gam3te/668f637d1c6c70b2fa52cf2310e290f8"}'
/context/suite-dds7iudf/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z"}'
/context/suite-dds7iudf/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-dds7iudf/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dds7iudf/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z","Counts":{"Ready":1}}'
/context/suite-dds7iudf/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dds7iudf/appindex/db/: "true"
/context/suite-dds7iudf/appindex/web/: "true"
/context/suite-dds7iudf/clusterindex/db/cluster/c1/: "true"
/context/suite-dds7iudf/clusterindex/web/cluster/c1/: "true"
/context/suite-dds7iudf/good/: "true"
/context/suite-dds7iudf/indexed/: "true"
/context/suite-dds7iudf/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-dds7iudf/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:12:49.474534819Z","Counts":{"Ready":2},"Run":2}'
/context/suite-dds7iudf/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-dds7iudf/script/: '{"Script":"54a234a59c40baa0e78126043c51151c","Bundle":"3ee0863f98437a138790583d9d017481","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-dds7iudf/script/db/c1/: '{"Branch":"8abcf1b91d77a05dd3d2e5a3f8e51a59"}'
/context/suite-dds7iudf/script/web/c1/: '{"Branch":"9ea2d8cb3f4d5334a33c80a4e4b3850d"}'
/context/suite-dds7iudf/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-dds7iudf/stopflag/: "false"
/context/suite-f3gam3te/: '"suite-f3gam3te"'
/context/suite-f3gam3te/app/db/: '"db"'
/context/suite-f3gam3te/app/db/cluster/c1/: '"c1"'
/context/suite-f3gam3te/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-f3gam3te/bdc5cb2c59c0411cd79375bfe05dd1c5"}'
/context/suite-f3gam3te/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-f3gam3te/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-f3gam3te/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-f3gam3te/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-f3gam3te/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-f3gam3te/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-f3gam3te/app/web/: '"web"'
/context/suite-f3gam3te/app/web/cluster/c1/: '"c1"'
/context/suite-f3gam3te/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-f3gam3te/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-f3gam3te/ad11faa6a02bb195c2995e7a13bf840f"}'
/context/suite-f3gam3te/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-f3gam3te/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-f3gam3te/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-f3gam3te/appindex/db/: "true"
/context/suite-f3gam3te/appindex/web/: "true"
/context/suite-f3gam3te/clusterindex/db/cluster/c1/: "true"
/context/suite-f3gam3te/clusterindex/web/cluster/c1/: "true"
/context/suite-f3gam3te/good/: "true"
/context/suite-f3gam3te/indexed/: "true"
/context/suite-f3gam3te/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-f3gam3te/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-f3gam3te/script/: '{"Script":"80b67635f8fcae1fabd728e0fea9a49d","Bundle":"ca48f49971088d63261626582f94a300","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-f3gam3te/script/db/c1/: '{"Branch":"0248c8a93837096f48f8ecc9e816e38f"}'
/context/suite-f3gam3te/script/web/c1/: '{"Branch":"5fb1e81776b4edeb02779bfac2fda1b0"}'
/context/suite-f3gam3te/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context suite-dds7iudf"}'
/context/suite-f3gam3te/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"PAF5YBKIGORII4ATU6M5JFW4ZI","Host":"vm","Version":"(devel)","Token":59,"Seen":"2026-12-31T05:12:47Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"1578b3b79d99c5542a2754865d5fc2da5bc38bcaa6baab04c16136ba01f7cff4"}'
/mcsync/cluster/changed: c1
/mcsync/cluster/identity/c1: '{"ID":"35b15ae8-59be-4a57-bcb2-798ed12bdf52"}'
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpELFVISxHNS1iSdDxR6xoA3BLfUc0sl6kx02yVIIXr+b
    yHPziY0QBXY503ypnxlEat0S6PmWj+aVdSkm3LuiQF5sm60qmDbHj3EOrzY1aWR9aFekuX
    0u1YzzrnfaQa0Jq2phxpWdBxcNgCjmw8OFdIEIV8Hx3s/HwjgZ9BQNn3uzJvALYLAD2Du3
    u4JIfN5+QM79GsmJMQ02DdeNudUG6FZVr8LpF7PdlbV1JZ+WxexCPXDUFkwVujJJUfuCTo
    QYFbToWNkifu4a5TExNWI1rFlm7zEFfA/X7g56TcyYxNI3gU6Bo/+rr0+ypXZZ0C9FyC1e
    Mj9/P14dgZztunlKSifFV8qBFMulXDIbeT63H+3FNR/JfZ28SYTbSkPKUEBxPogClBW81+
    hh11/OqJVzLPR5kAq0pzisZZPySdYQhTqYnOVTPAOho9IsglAnI0+cT/mQkbg1IR1+fEko
    S0NdO6mXuwRlsZwHHmDifoKYXk1tsuk98KvShSZQWSM91DT8OvoUJfXeJ+nirscHVmOd83
    wrrsYFODtIQ=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/digestkey/0001: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoqibIzxHDTWK06xsdLQwaLJDxNVtMDRkX0oH2tlXx7Ug
    M5vCme6Ofwdxt95/JPNjxdc4Opq0YEjOFrDgUrUL92nOrMJVYXzKM=
/mcsync/event/4711/request/002: '{"Time":"2026-12-31T05:12:49.515325505Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-31T05:12:49.597917747Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-ae6mxzcl/request/002: '{"Time":"2026-12-31T05:12:46.131094915Z","Reason":"Accepted","Message":"Install of context plain-ae6mxzcl, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-ae6mxzcl/request/003: '{"Time":"2026-12-31T05:12:46.248230196Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-ae6mxzcl/request/004: '{"Time":"2026-12-31T05:12:46.326777601Z","Reason":"Accepted","Message":"Update of context plain-ud5sbumg, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-ae6mxzcl/request/005: '{"Time":"2026-12-31T05:12:46.408903579Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-h657euvx/request/002: '{"Time":"2026-12-31T05:12:45.361992252Z","Reason":"Accepted","Message":"Install of context shop-h657euvx, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-h657euvx/request/003: '{"Time":"2026-12-31T05:12:45.467395695Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-h657euvx/request/004: '{"Time":"2026-12-31T05:12:45.863274403Z","Reason":"Accepted","Message":"Update of context shop-kqpbrdxu, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-h657euvx/request/005: '{"Time":"2026-12-31T05:12:46.009985262Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-f3gam3te/plan/001: '{"Time":"2026-12-31T05:12:48.543817396Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-f3gam3te/plan/002: '{"Time":"2026-12-31T05:12:48.553731447Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-f3gam3te/plan/003: '{"Time":"2026-12-31T05:12:48.577485968Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-f3gam3te/plan/004: '{"Time":"2026-12-31T05:12:48.577492067Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-f3gam3te/plan/005: '{"Time":"2026-12-31T05:12:48.608544185Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-f3gam3te/plan/006: '{"Time":"2026-12-31T05:12:48.61866728Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-f3gam3te/plan/007: '{"Time":"2026-12-31T05:12:48.644176543Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-f3gam3te/plan/008: '{"Time":"2026-12-31T05:12:48.64418131Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-f3gam3te/plan/009: '{"Time":"2026-12-31T05:12:48.644246118Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-f3gam3te/plan/010: '{"Time":"2026-12-31T05:12:48.644254059Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-f3gam3te/plan/011: '{"Time":"2026-12-31T05:12:48.644259297Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-f3gam3te/plan/012: '{"Time":"2026-12-31T05:12:49.312277285Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-f3gam3te/plan/013: '{"Time":"2026-12-31T05:12:49.316041762Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-f3gam3te/plan/014: '{"Time":"2026-12-31T05:12:49.324142873Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-f3gam3te/plan/015: '{"Time":"2026-12-31T05:12:49.324149774Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-f3gam3te/plan/016: '{"Time":"2026-12-31T05:12:49.357178106Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-f3gam3te/plan/017: '{"Time":"2026-12-31T05:12:49.371558196Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-f3gam3te/plan/018: '{"Time":"2026-12-31T05:12:49.424933718Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-f3gam3te/plan/019: '{"Time":"2026-12-31T05:12:49.424937674Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-f3gam3te/plan/020: '{"Time":"2026-12-31T05:12:49.425003323Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-f3gam3te/plan/021: '{"Time":"2026-12-31T05:12:49.4250082Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-f3gam3te/plan/022: '{"Time":"2026-12-31T05:12:49.425012997Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-f3gam3te/request/002: '{"Time":"2026-12-31T05:12:48.472544698Z","Reason":"Accepted","Message":"Install of context suite-f3gam3te, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-f3gam3te/request/003: '{"Time":"2026-12-31T05:12:48.644464515Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-f3gam3te/request/004: '{"Time":"2026-12-31T05:12:49.233512299Z","Reason":"Accepted","Message":"Update of context suite-dds7iudf, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-f3gam3te/request/005: '{"Time":"2026-12-31T05:12:49.425244184Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":2,"Store":"znb5zlec"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711","Cluster":"35b15ae8-59be-4a57-bcb2-798ed12bdf52","Confirmed":1}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"59bad129-d911-4d59-a015-2c2235979fbd","Hash":"hidden:78ANJkcDq0Iu1jL4gAaj9VXNmPPP4WG9QasXcWubOGT2IRwFWE5PiznijhAb24yrnxSC8o52aTwWDvhHKlpCJ28rrtzKr27D7J3sWtGiUGQ","ResourceVersion":"687","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:BnyDv4ku3MjLYW_ttx-lhUXZ21glWMnyUAL3x3yp27enfCd-ojMcGXxD0Nzmg5Og","Free":"{}"}'
/mcsync/inventory/plain-ae6mxzcl/c1/: '{"Intent":"apply plain-ud5sbumg","Cluster":"35b15ae8-59be-4a57-bcb2-798ed12bdf52","Confirmed":2}'
/mcsync/inventory/plain-ae6mxzcl/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"4f0e2aaf-76b8-431c-a2e1-ca04ef6e1616","Hash":"hidden:39wMrzrF92CsN5kmruYq92VWmznKtsEDdO4zjvngyo0eUcgGTJODYijxxIqCGJeEI_nrJARw8EHX3LeVmyOhKIpGYrdr8wd2f2FLEZH0GBc","ResourceVersion":"683","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:eKSpeVHTApssV-d8UbHLP6EQ5igycbga03hQ4dDWeXMC7c351siG7ESP_8EAaRCy","Free":"{}"}'
/mcsync/inventory/shop-h657euvx/c1/: '{"Intent":"apply shop-kqpbrdxu","Cluster":"35b15ae8-59be-4a57-bcb2-798ed12bdf52","Confirmed":2}'
/mcsync/inventory/shop-h657euvx/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"c0de3969-1091-419b-8d8d-48a380404a2c","Hash":"hidden:yYLwx6IzzYLIxj9kbWPn090hkq4QdgyN4EmtEuu_uOKfnhBC4bWOAvBMJIx-TCcPCWbwvW0nzNBD1kXot8wpKxGma0fneya4Dgj0nriAc64","ResourceVersion":"681","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:76-4xVXPeSLnvc_1H0vphpdk2XuEfQ_NcXKExV9MwfDbVsWZyfOU6DANlnkw0QjX","Free":"{}"}'
/mcsync/inventory/shop-h657euvx/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"437ce533-2f50-42b3-9814-44a1c4cfaff9","Hash":"hidden:gLZzTW-m0s034s5hpfwa4eD7vKYtAzjvOjVZ2wjk-nl5M_qfnHCs-sgFvzu66ZU2Qg9lXjmE4pV9h7ncwFJMvKRcbdBVv6f7pIwvTHJch8o","ResourceVersion":"680","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"hidden:iHBq2PwUfZlGRUQ5sqNN7hBTtLjUT1M8xGvfadut4IInRXKcwpv1FCYIgJw-1ZdH","Free":"{}"}'
/mcsync/inventory/suite-f3gam3te/c1/: '{"Intent":"apply suite-dds7iudf","Cluster":"35b15ae8-59be-4a57-bcb2-798ed12bdf52","Confirmed":2}'
/mcsync/inventory/suite-f3gam3te/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"b942e0e3-b848-4a9f-ac8a-d79bf54dc3f4","Hash":"hidden:8NSnoQKhoPaMmgLsXcjxjdlAqVx7UfelC_rtMxELCEYMZ7ZWqfHR16PCnqlTMc6VoUMWFWfOHRahi8BKQO5hcioRWmM1UdsF1PF6PjVIr_s","ResourceVersion":"684","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:vjSykZL97-M6vHUDECeqzrXJRJ3V5w8oWNauBGu6AXLLGS9uDgt52XIiaPVh6Akk","Free":"{}"}'
/mcsync/inventory/suite-f3gam3te/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"eb0238f8-60c2-4d2d-a785-66e95409f6c2","Hash":"hidden:BItR-gKeBt4BNmRrUYnFk7Gu-mSl74hplnXjWRhtXphEu4IeOR0F84605hb3WBaEOn_ufIelCeet8J61zzXNdY-YdQdsOQ152LqvZDEvbmg","ResourceVersion":"686","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:ITTtQKqooD34RqvUmcAUd7MhekTyMVvtvX4MM7aqy0zTCNi4k-OpsFTr-yfv6i3g","Free":"{}"}'
/mcsync/key/9b7e2d92: !!binary IXNlYWxlZDp2MTo5YjdlMmQ5MjpLDyZMZLCwiPWhq69ub8N+ts7khBoLTN24U27J
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-31T05:12:49.514493687Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T05:12:49.514493687Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/plain-ae6mxzcl: '{"ID":"plain-ae6mxzcl","Name":"plain","Head":{"Number":2,"Context":"plain-ud5sbumg","Created":"2026-12-31T05:12:46.326695699Z","Digest":"e6bf4e2a2f02be8d38e3149a7cad521e","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T05:12:47.414542098Z","Reopened":true}}'
/mcsync/lineage/shop-h657euvx: '{"ID":"shop-h657euvx","Name":"shop","Head":{"Number":2,"Context":"shop-kqpbrdxu","Created":"2026-12-31T05:12:45.863148404Z","Digest":"9a6ffa88f84c2ec9a295da8214d38677","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T05:12:47.414275889Z","Reopened":true}}'
/mcsync/lineage/suite-f3gam3te: '{"ID":"suite-f3gam3te","Name":"suite","Head":{"Number":2,"Context":"suite-dds7iudf","Created":"2026-12-31T05:12:49.23341309Z","Digest":"b1db0cdcfcaadab17068b205c078eaa5","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T05:12:49.23341309Z"}}'
/mcsync/manifest/plain-ae6mxzcl/blob/2fb61f1324f3f7e1bad34574d319951d: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjrx4hytvfWOgZBA9O/61iS1TttRBy5apQq3Lik0bGxY2o
    bUd4N63Wyf8Guxsthxy6FyNOPhY0dCni8g70xdzSTy2Dv1ZnwG6FJXnbcprBtJRa6S/Giu
    m1SlgC4HUIqBugVulXZt5FpcIyXvoQS2JPac6IEKH7FfkHxcpwDVDs705HjYh4JWdCx2En
    hZxSa508N3zpNfBWpj3ZnMwaLf4q/qp+LQM92Pv5izv3relagVhWJeMs2gp800aotSNCZf
    CHm+BRppESZ1OLqkHCArtY11Qm9x2c99DzNw/kbxmnTNfBk1e/vXJhbXsrt2Rj3rs8/x9s
    F6GFvJg0McrA==
/mcsync/manifest/plain-ae6mxzcl/blob/6abde32fed0ee2342c10dffcdc9884f1: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjrp021pu3VxiS8jUnY15uoi9BBBD3M5jf2sSn8feASqJt
    drdIsnu+NsJYNwsPOeXK0fc7TJYcQ7tvVe9lFIe+/1IDNihd3LFAfTOHRHUkQLu5tBZFOz
    1XCRXXSHms5citPiAZRhgZq5FfKTj4aTAEu0SgG4HS5zdX+vgc7CqY98hxX6ppQQzOIVVl
    9A6RNGTs9in2Dr5JCUmkDS16Exvkr+fBADunMJdTDeQI6LJPJtDm+huILJvSyBS9z/7F96
    BSX27CPQd9oAwbNg9ID2jL3vERunliI304rceSq4fI+ScWyzoX1fp2Nqinwc11VjYHOL8S
    9jwr6c8F8LXA==
/mcsync/manifest/plain-ae6mxzcl/blob/6cb394535d2b0304f489b63054bd3d7f: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoeDmd8SrhizEsNi0rX0fgdlKEYjxtJZBiuxHBUfMnuf2
    Lsuag+bRmJ2rI0BPrJZAPi2OhyGk/NkjjO+IVA8VMs0xmw8wJuU3NgaqV7nf/sMYTVIQCN
    gspVT2qDhO/UGCj6xWCNpYuVQE6kWJUD1FmV30an0Kpe3zPD
/mcsync/manifest/plain-ae6mxzcl/blob/9e34f0acdd191c74f2121dad3b685513: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjrEca7sZXNxYP+4a+MOfPd4WB5ly1ogeZwt06afqe+z+C
    Z9MxOpObWO4Wzw6u2oL/C0me3JBMkMj6b6qzUHqyE9kVVwm4Lj4uhahsuGOqu8kCbQZeFv
    4gXPow0KBIXECjrqNx0g0j2Xe9TWdCNdgJr9Kli8muvYiLoN
/mcsync/manifest/plain-ae6mxzcl/blob/54a52d3c5ce24d4ffb2bcced4575d545: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoVB9qNoiFI0OkXfhySQ+hzVHXYwfT7vRmb7N5fNwLHNw
    etrYBr+cRqwClCniBOEJ9MqqdE3R3CB9nzKE49Yif44884neCANlmkt1IhHZ61oCx8C0ga
    THv64FqzGWcYvYTM6uxx/grl59nSaByiNYoTOCI0HtVK/F64LDs=
/mcsync/manifest/plain-ae6mxzcl/blob/ad3432e7c14193f3395d04ef00bc5327: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjrjA6pPKCm75zQy3LEvxMCSTmQyrdnOzauvqdUedpDblM
    AZWXkwjs8OQWLOgpIEz8LzmZJSGKILqdbum2vnTCrfSYjhJd3sapv6ciIGot2Sabwf9FCn
    W7Ju8RuQ099CepEmyaC0n+8QiVikGHcO95A1Ve8Epphts23dwl782usDZH18e29bs7dF7W
    Mo8kMMKs7z8zew6GUuLeVhIVw=
/mcsync/manifest/plain-ae6mxzcl/blob/b4b6a615afa081d25e0ad8860136f5d5: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjobqIpZf8ZFURr+A/yVMlBWPYW/q2oXLwAy0UW7PGFisM
    baUd5PkllNaBYvZ9FL6F1Cb3mTcacOtuiNJceU29jQtkTLynBaHP97ebi/+tT58zDLeAWu
    PKadvH+R4wV6kRASLjMPifx2/bjOAel78IjLV3+dPA6izMW6uCFOtbQvX2kc6wDDot5NOe
    FFsaImDppzZiV51oy0B35td3tdHD9nTrHpPZduStMDhDAD51bMXY3HFMn2sX5sWvqX4T6+
    MycytCv4yG7dzUae+l/EsEg9IwxhNsPQtI5ydYQL723lXTQ9i+YOKVo4xXZoSQIzzt/wr0
    2hMUrZO7S36Q7k
/mcsync/manifest/plain-ae6mxzcl/blob/cabb94f3320f21635daf69b26d5439eb: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjp9h1w1Hd0XbBAyzSh7az3HrjEjBSnhsptEUc3nl7eisL
    pFyXLDSyLOi/4l0/hV59p6MwCNVv1NljdRKnjNMSJ2WmId9HdQHf0GJyqHVRsAwyrtAvnz
    fhtbQf/i9fqL73IlhLobWfiBFSIdhz8aJyjXE1o+HEz27RfjbTu0KNVeOoWMhRJIAV31uO
    avBQrBJJNu8UDd9pluh9f1VVA=
/mcsync/manifest/plain-ae6mxzcl/blob/e7f0f4a8c22cfec0d241d50fe72cb1ae: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpZWrTQBlCmRmTauuK+JKEJTn/EtFwr1nD/lINxgojnSd
    a+BxKaHwTqBxbFRrjymDcglT9dkoxpJVN/Q8tr70dAHBhKDF3ervf26v+RtHH6v9yp3hwx
    EaQ/Lka4KzrYY05Sy1C7w5Nxw9Td8s6QwJi6LRZC5RlC9ECo6KB0oR+IFOqZBo0sRHiu22
    y00urfiqWJs29BssD3Jfu2ir3lj/Y/Z/uMU3DKM8LjcfvF84FUdNoo/+b55b6WMbKT59mz
    2j1ZSCecFO2lkh+o/mr/csauswoCqGIjmENjAMqVxXFhGciq2lGsKXPJ0j3ZmSavIOn50d
    tZNG0pcXLHKZk=
/mcsync/manifest/plain-ae6mxzcl/cbccea71f94fe6891861a7371205352d: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-ae6mxzcl/fe23c78df107491647b8a832813de559: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/shop-h657euvx/5f6477b56010bc2cbee23b67f588c2a7: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpvN2lwIhqYBy1r+RtC1+ecKTtGczNer7wgDae/hHcJ+k
    RXe0Prod4FFZ0oklj7RDqkiBTm2Ppb3OOxWJOhUhLkDn9l5JS6qDh2vjSEcebt8tQs9E7B
    8hwP4cPerxWNZPBaiqQilQnkOErNn7Gl9OKnstdvUk5K2kK/c0hL8HPtHXAMfDlvulDW6g
    8pvA==
/mcsync/manifest/shop-h657euvx/440d6f0b2048a9f8ca4c2fed5ed538b6: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjrptJknUIAXVVDg5Zeh/szWOktgim3B0L24qCDuDB0aRU
    GXKykz3g3p8MeHZZwm1/STY7K4kUny4aHMYsL7EZsRpODMsYsHuVbQLJ8KCIa/LnehJeyw
    HxhqCkAQO/K2BkjYWevccLrsh8HfbqHnGFbH
/mcsync/manifest/shop-h657euvx/blob/2d9120845873c6108d093ca4d9d44e6a: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjolei/NOtJbdIIxE+NzPbjC9RMn4tUSn9yPxILqMsaMHv
    J0aUcSXJKt4JYF79ukOvDgj/1mZ7VLI2h6lzQ4jCkh5O5wApTLpctvPrEJ3iqWOOpAtMZt
    Mx9P2uvAPDaXX7RosE5IQ0POdSWFc39sFl2TFmro39ol7hVtUvqB7urjC9ZHsWJPYygbhL
    jJZ95fUSoz9Oe/Xsmp
/mcsync/manifest/shop-h657euvx/blob/3d3f3fe34e17f59a2e005c2b7532445a: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjqhmMMhwGFvIVSp7zy4NK8lM+Ht9BVGVpAevkBk8MATX7
    aeCdmTLKRw1YPANbceFzZl+JgREdV+J6hqljg10KLaL9RrbjmXusArAM/x59iogwGzXvmZ
    rhmtvl8/vSfBlva5YaNzQ5i35JEudsirXgubrE28bMoQ77snwJxizKteb6sdTr7cxo632U
    rs3zJnWUZNsuqi9GuEukvH
/mcsync/manifest/shop-h657euvx/blob/4d1ea962bb4136a09086c830d2ef5015: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjovhElFUbFaFbt04ClvqUj7YaXXEQJ+7oYSHkUU6v4tOS
    j6kFOsmuiE0n3K+NC2I873STyfanwA5tJueW9rq+/r2HaEvvu2Uq9I49ldnj8diKbr7N0x
    YSKWEzLvOvoAA33lAdKf8P5brIrT99iFdvju7wRtqDQw50nrGEm/5IrkAEOPIG8MUtbvjf
    vIKZZ9vBh0sMrvIZcVFkST5DF761ZuBiDWIUI=
/mcsync/manifest/shop-h657euvx/blob/31fa51a5e8d08972911831a34d2a48bc: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjri08/Lcazo+zaW9WCaBrrGnLi6WlMFE3openR0N1VokP
    sKsDPGFdakAZN3nTqZuWVAc+XoTkcaOCN7vDuA8uD98ulSEKB16sco/VvTs6jn9BQ90hbO
    ZjEUVUuu/95H2IsiK0PZcgq/K6OQbfNemYXtVGJgoD/xjEHLNIlgr7tmYCXWnS51SpLpnw
    ZbEv21Am1ph2rcxAuWbyuaU+8/BbTrEZTbolBDGITL+LzLQ6q9Y7zOjpvK3dWRrZPAkVMf
    S1c/y2o7b+3q3VZCbUKs4oEWAf+Z4AuyHyioUT1QEKrTNcUaAopp9OJ70BvVJlwrOer9J8
    IGZpBqSr14QjGKqdc=
/mcsync/manifest/shop-h657euvx/blob/45b4bbed62b1be31fa38f994ce55c41e: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjpodp0gB2tyhdiJevZlcJd4sFf8lBrHhv2avsDzj+NsrY
    kbaoWYwIs4obXg1vbiA/sPceRAuyXrQc9GisiAtLwqOMHClhbsjFSL+kEiE9S7Vw7CRX30
    sdj0/wKW5UWdy72IloIY2oDtUVWrmj8Vsz2T4JFvqMPUyyQ0iyohGlvjU/KmM+5ExYAl2j
    aKTdonnHBmBZHQvL3JBbMYdynWQtHqEdt5HOj8H5v91lpza6CQK3Ev0S/Jm6rzz2MEE7mX
    MgJNIdKwrAPR8T6DK6fR8oQFtxVht8WQigiUwodatPFjmiliHlKXuW8i4J8gn+mDc6QL/Q
    qbnHIFrpeZSewm8pDhQCJR
/mcsync/manifest/shop-h657euvx/blob/549d4cb77b8aa1e1526a2384e0592620: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoPd/GpSiQ0KAzm07xM27IcYWqq5CC09fmoUe2Oh6R2lc
    wQfc0OcvuBI1fJANvQp5kUZTBc09A0aE3ayQNPvl2C6oMDlCcXDnKef767bJcrh1yIqNf1
    K1EaEkvedUt3c+bhyRM+gkmK+7zMk4vrpZ8yS0APnYLhAb9Evy67yL4jZeKLNntjBjjqyj
    pTnglYX4d2IXg06qoNTpYe
/mcsync/manifest/shop-h657euvx/blob/1698efb058db829934269e355a7c23ed: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjol3Ld/vGyJwYYrrQUbeu90KRKrGcnu+w49Jge8mq9txF
    LPHunB1YP5cZAtE+mXAHu9ajNw13fGODtYAH3JIgJo7LRZRPYyvGRl7USxiA3vwts/Av+5
    2pSg2wHwxR+kknDfIIEmt2wjgv89Do6dz3qrFIEDb9YVioaapNFscnW2EtdwmhlSEMrDP4
    BiLEURXBvEIFRpyLhyGASAEZx3X8PBiuI+hoI2cAINfSFzKE5EeRKd24Owie2yC+rBafLu
    uKAF5U9YrySJ4P2NBTxwYc9APiJ/0TuzTA+kFlACBixtPigVC//H847L8kWYzlk8g/aUvP
    K+mUkRWI7mOZRUfXc7
/mcsync/manifest/shop-h657euvx/blob/ab0262faab2a15db0a1822e9918c6e97: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpkzYo4EZ0UET2vEEAgX0wsoQ4grFh07vmiKzbtPRp+py
    Iq/HzBRg6GgdU0SyqQn/X6EJ6FJaYzOh5myQ6rmxfEFUwsT6EiZWxD/hfbvZ9FnK5n1+dq
    l5L986Fp3clgGL8VR20vPnXfyjQqPo4Jf/nvT6zYkzOol5tM3Qb6GJH20r/GU2iUyMNsUd
    ij8dgUo74yf5BbSV6ceqCjcdL6Bfgwew2d1Ls=
/mcsync/manifest/shop-h657euvx/blob/d093c7af27ee7d0df79239aeb6312dc4: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjpup+6fE6fF0OQHtGtNq7bf/W3gBohWioyHxgQyNODxp/
    FKxNRMk4bW6LfzQhMq0PLfT5dGIQlwQAF/38anajDqE38ItvjZlKubndTlBsjOlMlHjk9z
    rfFcV+ENg+ViW1vWEqPyyHPI5fzZWLGNoGtQZT83ovKHXetTrYoz0HH+YSP/2jAyoRu97N
    ug6mNMs0oFplwEXCib
/mcsync/manifest/shop-h657euvx/blob/fb0c9d913b6c62e8b216ddb7ed12d9ca: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjpi6v9tf3SE5LElFtd4dboXWW+o5l1c8ivbghE6La79jF
    tBvdvuCn/gMWeMXuTC1/34cjkO25KNhwOyfoP5zJtY7V93mSlEGrKM6eEJ9kpLkVKR+N+N
    bkMA3p0WMiLVcSEY8nIDKnZ9l2o4GZ2D6juvGrW5m7isCzeKJCnOsGBx9DVlph9F1CjAl9
    GXEjhZ0FEzm/bPHkUAPPI76WIEtoEKr4cff4KxZZK/LZ4+rwfOOv+qTBWwDkskSccP1KNa
    XtbaZ2VzoEzdxCqhTitnqeY6Cq67zZtouAhIiRfHH4fqiUK+C67c4sjiFy4Gj/rZbF2hl3
    5vjYu6XmPZJI1UweHp0VE=
/mcsync/manifest/shop-h657euvx/e50395adb1e51ed4d212ddc4534d7ce2: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjqE4gSx4G9fD0OJSSAbf2DoEcSmXPPY7pWjXAFQxEjSYF
    HTfi4nbo6wffsqqC/ck8vJTExbS6ptNpBFoUIQr8YfX3io4nmkJRMZ7RPP0DqV25svvdeN
    mHHvT2VhvEzNKxV5GnhEIIPd6Bsvn9oIbogN
/mcsync/manifest/shop-h657euvx/ed4093f2080451ff4a14d56a70c96c11: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjrPbsv3wztquTW/6qiQ6O8pC6WIbw0VwQHk9jySFVNbNG
    z1XC/n/rbKZ5GBCqp+nVd4yOeMs7PXVMx3aMKpiQcQ/uQbYfvPyV7JisR5Ss2RhA87na8O
    MOpZt4vAuly40/UNJhWkfhyAN8BC1/tHoNgWY4Ou2zSCB9K3lnLKykx81MpK6tAeDVFaJc
    zI3g==
/mcsync/manifest/suite-f3gam3te/668f637d1c6c70b2fa52cf2310e290f8: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpD1IAlxHUlfBRw8jqlAQnSNvqe+ADbGesyllRAKNPn4j
    xRhRWfqSWVubgaCINOP5UeynNi8sLwyCP522JQj/Wh1wuiZdSGjPHPFP7ztnUrQvqRQd0N
    C0rjGAgyuisJ33Bqdy2iAgBqszWn4+/gnDhzZmhiCfIyffz2iliQjQ==
/mcsync/manifest/suite-f3gam3te/ad11faa6a02bb195c2995e7a13bf840f: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpTcR6+ZPjTMBZJNtNQaR+BpHxKUtTWRt6fKH67t3zX+I
    18EoXUmtdInbyHetftd5maM5BVcfKyzwmWoJIOXMlTt1jc4GJh8/HYFGK/4a3MMXCW4Pto
    m9w/QHomKEwRGqs37mlUuMz7i7qPxSbkvWnQ+JxsR5Zbp3BmPuO5GQ==
/mcsync/manifest/suite-f3gam3te/bdc5cb2c59c0411cd79375bfe05dd1c5: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoJ1zBoYZLdzROMVRTE+S7prmyJRrN+JNXfs2GMhDSaKo
    Ia/y1j4c/z/HERZudkZuaEzcqmj3K9s0qBYcRgfSZYQIMmK726E5dl0L89baKyUFBqzY8F
    tbMa07r1dCDAZTLh/7CY/UAxRm3rI/7jHHUEj96K0hKas0giHpabQw==
/mcsync/manifest/suite-f3gam3te/blob/3ee0863f98437a138790583d9d017481: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjqiddv9bosthrgMGvyw0jVEUIve15f+rk6wUWTr/eUCQo
    4OAPv8UKxy7I+EGgWvq0YErIXicI0DJAx96nNw7/7PzszuednObeJlzcYMKFO5KX5169uU
    GMj1p0nQet9hWhS6F/q9bVvl8CrYdOxOHGPfQgzcm5rYmfxD9iY7JwNpSDCrsngRmu1xgk
    uIW/32q+ZfTdVYTDEJCTLtemCqTgOh3bbQlzw2/3wM0u81+dLzq7CTnka2fuEfsP6Cpv/l
    1LHk675PNs+JEFlwuqgfDU7uNi5z3cY27WXtI3wFza/HRzsjp5uBJAiUqkKpVrQfhFGDdv
    hnZO7M+Zjh6mfIMlpnJTBqsNzQIgnIpgcsXYLGxrmMSz5gjpkp+dAE2QDJtBvgnFQ6Fivz
    5Fhzi+wFnV1l5FoKSaSwNZWtxT0PvPhjxE3GrrBykts9VjEO3Q8sPtZgbvI0dr1DbEsVjb
    VjaD6DjUs2jOAd17LSn/wSVv4Y74hFK72ZEo+nDoqRkPKRGNI05YNxwVjsbb1QWo6CsRt1
    QuJtyMkBHb3F4D/cFgoZds5pPgeBytxvgqEMyAUXwOqE7cvVYZuYThQrlZGD3LBJcWpQ
/mcsync/manifest/suite-f3gam3te/blob/5fb1e81776b4edeb02779bfac2fda1b0: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjqx4QfLFUCj2uATkuEzWKwGltAop2iJ3l4wc547b8iLj+
    g1bJ9IPwEz8vrvSCYwv3y++pEv29olFnymAULqm4Bu/szWJgm3egYwJcwLQN1voFaQpwWK
    aW0FchqdZYt/O/vzxu8NO60tJhaxJkFrBAnYE5fVVe5288gcgH/D+zpq0nzNgcZflPM5+K
    xURJf6StudtqgXr8zkAuIIG/OFyZMtI6dum/bbbUSYwZy3HsfU8Yod5wCawMRe+HZ6rF/N
    ueLg8Dtut710/X0jQzA0jBcBmu8lRsyXqzCRqsvTWuxCuMrNK5dWpxnc1go72A1E6aOs9Q
    +vG99RbkL6DpoufaXjje+s/ufCEfQl3ntYBFw0bn1vimygS2ZS/E16l09UpSHIm57CzNtm
    SLcETu88JR+EPGwMWbgRdFJ9TVO7mRJCq1J4W806pPHlTCwLGg==
/mcsync/manifest/suite-f3gam3te/blob/8abcf1b91d77a05dd3d2e5a3f8e51a59: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoFYtKbvqAqtI8mTwes7+VWZOcgLA1pgIbpFihMUziD+N
    ofMM4UIJrzOKMhcDwztj0Ttr/shzoYD6qv3xirzc41zE02BGrYi49M2CW9iOYbc4mvNpc4
    FlCLqZwAx6UvdEvqbZrlihMY+wFyeCGcwujG6h53144bsNUVFC9zIpTuiizQUsoxxvDnyr
    7U1tGdQije+ISFUISnRQ3x3IfUQp4SzLtf8pu/BYniCN69iUMtkHVcT5Cj9kt5UA+tq5yd
    dhvJU4HJBe8CE/jpacuvNI5w1ugms5RMWe6Uz/rvjYpoR3Xv8BXTDVTd40QOlnl9h2HyS8
    ybWPRCPK/ii/gwGZs3PW5E1JF3eGxvKT5wgU8fnfQlxx5H1QiP2q5IhJj0Km1BU4IuRwEs
    4qT1pQjc9IlNXCr5le6oOZAn31eiPr0TwAhVKg+A9WV6SK6CBbiPnwvW02SHae9dmI1PQY
    kH6H7PAvZP/PYWDaVotwlpQ4yJAl0g7yF4rvuALIb406lJGvZndS6Oc3K0/g/iv4+y9jfg
    s1gSrCOfGvoBSMJBVX6YcDwVuRtrGO1XSGN2hIgVO34iLe3YbH/K/ezychQlxE8/U8BhWD
    N15CxbEjgA2KEItbfmPBqGeVbWx3p3a1x+WTlbCcBRUfXhVw1RiGRMQ0cizIMGfNoCAlJn
    bezVZNNzFCbbzhk=
/mcsync/manifest/suite-f3gam3te/blob/9ea2d8cb3f4d5334a33c80a4e4b3850d: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjp6X+3r5gECkIYvBBRrmaKq3UYHUZWc49gYuIRjTdTSAZ
    tHad3mUtRcOZXvFRR4dEcsjOjSwNpWLeRZZwgN9SrOMoLEhFaeBmFyep1Smf9sU/KXwRdu
    ECpTRm7ZR6BXEaj64/M6HSYFl8ymKjy47fE8NZ7W0boHbdd+28BGVHDqlPUifpjI8mJbV9
    1aC4arDOlxfhRD/CDRKnWbrFlKiTuTpplsGTkVbr6z4TVab902RTGZLHSDE9ZQPhm2javK
    xxgLx3stGw0LJwHjb7eiMvkCocLvlXDIgkk/pgE6wvfaXM/6Adl5ZIreJbogDq5QUwuA24
    Lc2Fno0sbg10X2TAv9KuRtY4q/E+FofKFPWkZP/QCBwq+Romo5i6GQTYO8zeV2OoSVAqik
    0oC6J6z3ZW02CwWgCpM445E1UDawqyMk8LaFGMFLhFGLzhgFaYpi
/mcsync/manifest/suite-f3gam3te/blob/009e1d6279e77a57507b92d375ce8194: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjqL+QSmYsnyqRdiu331ZcYqsFLDSbzHE9wS+VA5q4Dfko
    XahqN6GnTCMOd/A/aceqYBS2qHrjQfJK8LeMWgZy4VCU2jm6OAZ4EYBjQgaJ2J/kVe86MB
    0A==
/mcsync/manifest/suite-f3gam3te/blob/54a234a59c40baa0e78126043c51151c: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjo8J3l0VpqJdm7RIMlkEI7H059GYUsxuTEbgFZsuZQl0I
    6QpZXBk3jnxQd7jDzLqwzjRjrRpGmA3rCkjpBXZerHId6p1cgFD0Z4ma2reAEGQaTJmRzs
    EIe8Gx4bhQOP74IZRQJJMjhvmt4SfEZeusAWzPNzUQDOdIBmZzZlq8hFFAlPNYD1S4UcUM
    oMflDBwtwzbXrg9oQPmqoOpGn1H4VzOxn4+GlTJH4Fyftu13rEstgnyPUxq1/zxSCLNLEi
    2TEOAT3Z7M5pHVa87b3DEaoIM/uJnZyxzdo7XKt77vu5QimyXxFn6IZmYTh7rtaY+BVWMN
    2EV5E=
/mcsync/manifest/suite-f3gam3te/blob/71ceef406bd576e3c91adc092e41bc80: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpAJ85+vgP2WLw8SxlzIyS4ZsXe4NUiEjE/3SZdxFiffY
    +du5APGWXgdGEua38lqq8ba2Vf87R/I2HGQa/3BFHXHqw3vfolAeb5FwOdojW4Ufgxw1zJ
    ExGXE7WbxKfCZX5Hd5CNCVe0K2Ihfene59xqmrewi9qM0+LBRNbYtH7ECa93BauF7bpBuf
    ogsOV74UAZ8+4=
/mcsync/manifest/suite-f3gam3te/blob/80b67635f8fcae1fabd728e0fea9a49d: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpXoWD8gaBHzIFEsCmECpkp3qSt2O36Q3yejMiis6Boxk
    JM1IggZud4cqykj2GLcueW4hrB7m/vd2XENfdpkJQ1h9bb+BVJsDNQB82MyVyF/8/wqwFX
    QsvUJKeD+MCcOx4gdoI2WFBQF15OzWzgbrUShPu7zApbbgTDGgoANpfPG1gw12ErmEhGeV
    LQnP+Zdg5QQ2kzUul8mYbWzZV8s2+KvMwCCk9d8F3hy2a0kzrS/n7kP6c4PEGp8abZmRYa
    SQeEifdmFrX9Z9E04ga+4SlEoQlE9GeOYhW6hcDMKFBoPC56YwlvEy6LM5ipodjO4ved9V
    0cgg==
/mcsync/manifest/suite-f3gam3te/blob/82f422424555e782895c34dce67f59b8: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjqFGNH4MohgaQMR17TY430zhUnFmJM13F0WZE3BhIY6IA
    9IReN/18UxpQGStPZntMMaWcqVbfQDy7Zj/ARN5frL9uyllZTEkXoVwmP2urOXyCzePhkk
    nk5x0W8mR/R+kPaNQsBgTXlcXLRgSn60ezXh4rmAoPpmwbNxB4LMl9Ucy+xsPRNhz8lJrA
    ==
/mcsync/manifest/suite-f3gam3te/blob/0248c8a93837096f48f8ecc9e816e38f: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjrwsqcW3cWDtepQMRBU3UaIXj3KJW1Lwvk4j7cDcO4yuH
    rSyFyp/ADJ/Kv0DZ5b/REtXtAWz0ojU42iVeew/A5FNTyhaZ91Xw5VMdD5PFpZTx5OnjL1
    O6CMMeg3U2dRWb9qg7JdDpiZSBqYAd4IsTFuoAtTDXf//spdRjOshMjwxOwVlJ6hk7opHa
    QvjYtmMLQrdosH50I/cZem7cExVVqeAMV6LPCx6zbj/IOBHtGrWn+jfQ/EqEVLX/DgEhG0
    4RoadWMF3FVHgI3jangmI6FBLcaC34/rTsTe7LHgfYfIr+PjLoq+daMgyVnh/VOdEksYXp
    9sWFU/nkJSt3Y02K1ISBOPNy3PD+u1I5LC+C69Ovkcyy+0pqszRfNrdY59WvAoDPS8F5G1
    U4HNB379BLfHUjhJx7WPeO33wpkzrNLhJ8RaP+vGeiwFC71EJiJeodjAOfqSGEe9mAbJUJ
    3UMy5vNee24stVOba47tWvzKP39ykEXozBuDdik89mOiP1fYWveFEOojkiQDHFw8IAA68b
    k0wpNf7OnbXEEpmjwhOYOKLzxOVTy/bN5TddGBug8ez+h3dlfWxoLzvsenOF3ZeonIl83H
    842e7C9q/ahSXbKC52a8tB5SkohzqRVcs2SfMlnGeF/s34myE9gb+oKZR4Oepgqnqk2LqO
    AQCgDOY4PR4VzJ85
/mcsync/manifest/suite-f3gam3te/blob/345c8eacdf1726740b4c89cb4c2b7dbe: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoyQpxW1cy2sZfmCCnLLBElKJHMyjRtQ2z26n4Ycn0EV2
    QE0tmHCGlYNMhKEskx4IKQdl8P9Sz9m4P5zQraVYLTHgtV5CJqQuTa3Q2BH/iPtFqifAg/
    OLoc0xGgBO2D8FUJHjMhcxDUQtYOv7RG6xLNBoBXTBoBV+Tc4pqdjRGsamKail2toM/BWY
    sm
/mcsync/manifest/suite-f3gam3te/blob/90358f840f5741975cc700153a85b533: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjpJTfmsR74Y7DZPhG1UIbgU59zUpsUCDztHgQIDJu9Bnh
    PLJDW58lIpKXQC07tgKLD5Y1Gd+UDvKQLzsTxY9H4W8EUJ4WswEdWbG22pBBvjXDiH2Ez+
    Djk9APS6QpRndPAhFXOYSAwbPliDFyzfJJBdIL80F/GbkVtUE33rcfZ7xiVsahVjx1arN+
    3+9EaVOLNvyTrwLfX3RzU2Fgi6Ki9CnWieZicH+Lfs73A9nYlkdAokquZlnzXuq/2P6RkY
    I3SGc3lTZQfexy+JK+VvaYMZiX+5kMpSlwYNN1MheGkOd0VgG8qyuaZVO2ciauwHbQxnTv
    rvxrW+LOu1As5PImrNWf3NIaWHSSPnEpdImxZ4VdgiphWBXkn9pivM86RgoQqt39LtQLfw
    vtqLnphKCcyjexrQvHXoorpGKvvGgW1tZMmCZJroLXSD64F4iXo=
/mcsync/manifest/suite-f3gam3te/blob/ca48f49971088d63261626582f94a300: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5Mjp42hnFCf6L4Jidp1wOTzbTQaDpLlc9TdxqsOCnZ0JQho
    K3J8/sJuOfCnlas/BGjtDP48WF0G4J1doEYc0C96C6a2ISNYTeA0ywF8EunUmjnlQJeG7V
    c2cvv2Z9ppxfNdYzRpUGRQDPS7Uw9kZO1oGboB5NFHvaV+Q0/8a8ZyWaE9hCrK3RVL7i+L
    dToTArvaE/cGyL9CgNybRC0L8Bw0jgQMvnFlLhE0OOXPpblDlH8CnHz2c/Rr6iBCONIGQH
    odrEz4int3BzzTN9xNRjEcSy+kHPtGqD62UgW5Y5tqh4WpsUjM5qQ2/wBVFmERTvkb50Pi
    aW5Ri1//vnpssGGVx00dQBC9kRFSoIBPqLz1gJa6vkgfkDVuTtvjaodYMj/xI/5BOp0/a6
    THLf6UAdC4EH/7Ge8/9WfGfJTVbWsPrsnn4a6OC3YpZaIq+gnpfGJ54RxlguwNBSWSM0zo
    i4sOUo91bg9NmwbgzG5NcDQ2UI2Cv+blqkDx9zHXDVIvsinTKJI1JGDxaPmw39TUqWXZNP
    4XaCTw40qcTHMi2RYdy5qOFhX0euJ9hVjtsGb9fS6lyq03LbmA==
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-ae6mxzcl: '"plain-ae6mxzcl"'
/mcsync/member/plain-ud5sbumg: '"plain-ae6mxzcl"'
/mcsync/member/shop-h657euvx: '"shop-h657euvx"'
/mcsync/member/shop-kqpbrdxu: '"shop-h657euvx"'
/mcsync/member/suite-dds7iudf: '"suite-f3gam3te"'
/mcsync/member/suite-f3gam3te: '"suite-f3gam3te"'
/mcsync/name/plain: '"plain-ae6mxzcl"'
/mcsync/name/shop: '"shop-h657euvx"'
/mcsync/name/suite: '"suite-f3gam3te"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-ae6mxzcl/request: "true"
/mcsync/observe/shop-h657euvx/request: "true"
/mcsync/observe/suite-f3gam3te/request: "true"
/mcsync/plan/plain-ae6mxzcl/plain/c1/: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjofC72DCY6BqMDL4fAq8bomTDO+K5cv2I9RYveT9o/4pR
    p1uR3csHk5KL64Wj2orAD5KqCfZnSb9AjAD83zORercWLcbEBnMLSKd22EFwtTCXBFFgAM
    vrbA0SPJaYX2AXJ012v7LeOCifOuTohltWw/2qf1l9oJWgK5LWKMFMG2JuQfiZ0F8j1EeG
    6iX5og7h9Ef+kKOtkV86FIz/Gh/A6E4IH2tVX0uKPnBwZdMQR1pWDZopzoPE091AAqyH5g
    rmRYl9oOiyxDWKMiCkY812HGHGnAzA0RAn5cQ+ukUChruBzSjiqVqVIpe066FN4lgkm3PN
    iI6OyH1v03w6u64ICHrdjQlg==
/mcsync/plan/plain-ae6mxzcl/plain/c1/001798693966172979: '{"Number":1798693966172979,"Plan":"deploy","Branch":"hidden:Q8D9FOeqV-x3uYnHcRQzaerk5Y9jeffVw2WG3ENiPtvqeDle9pqnwgB-oJJ6dYpgqMrz5FTwufM","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:46.194726171Z","Ended":"2026-12-31T05:12:46.248057287Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-ae6mxzcl/plain/c1/001798693966364078: '{"Number":1798693966364078,"Plan":"deploy","Branch":"hidden:e6XoyhDHG4zZmfOz9tz7RY2xH1wuI-ZgY-f0HWd5DqkfHbn85SOgrPndEiod9gpC72JDaMw4VbQ","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:46.374814847Z","Ended":"2026-12-31T05:12:46.407637019Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-h657euvx/shop/c1/: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjqibbXoDtUq4jzezFGWA5YczbQ+pImf/qQ3kwZbjDRui5
    lcmBbQfPU8wVMl7Ym2308Oqml6ptojdNGdmyInxTpaMI18LO3lwtLKBGIDowdPVpHjfvVh
    6kA5UPzounT10frm6TmV92b6eeUNFvfLUji5/UjzmLovxsUpW+CVuhLkx4vPR5uvZYYf4R
    yIVSM6qiztdfRzWL4Yybq5VmIEIMuKSRncryU2eBkFBsw+NDsBLY2az+Zw1NCZHBtlxHdx
    NwSF4bbZqIIaHUFU9FbYtJ1gicWE6Uvz5pe3ql43ApNivhSVWUUWTvIwKYMr1KkY7KGDgJ
    avJBUpGstt8QaLzqqrL/Yu
/mcsync/plan/shop-h657euvx/shop/c1/001798693965378231: '{"Number":1798693965378231,"Plan":"deploy","Branch":"hidden:z1xmVCVNgR46Z4LoDq0q5PykiSluwuIonjEA4XJTuSl-vyNiYynCVP8cyc1mwDBZ1-JfbZfKxIk","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:45.425855015Z","Ended":"2026-12-31T05:12:45.467160322Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-h657euvx/shop/c1/001798693965902203: '{"Number":1798693965902203,"Plan":"deploy","Branch":"hidden:8z6lOxUddrfdXo3VwdAGxcnwC8lwEuyvTYlVyg6mdPXJSNcGqTcpa20k9BXbHjciFR3O1yzfIlU","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:45.922518483Z","Ended":"2026-12-31T05:12:46.009760225Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-f3gam3te/: "22"
/mcsync/plan/suite-f3gam3te/db/c1/: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjoVlk16JCUiHRNT5KhuaVELemRCaDQbaWEwuv5ulY4Vk6
    Nr1mBNGDd0L3gu0/zETjy8xc4h71JQgUOWlDvMfeGozs6oiNhAv5m7cCN4K/luDSBgyk9z
    UFvOqjxpJgmimlYE2De1XuHeGAKVCC/xzdIDTmgfjeJOEU+6ewdAKFj6AojNcSV886mo0x
    mKKVj88NHdStLZEdbWDmWGb0nLCYQ6DUq9woyeRuLswRz9h8k3YL6KBc3vZwyuTimdQgoE
    zzcDkIpk2TKrvJNFlkzEF41NlF9dQfb2h20Z0yA4UkJG35j92yuizhgQfXanzlZbNJ18g+
    OsfZmQkAH62ZiW+8vXyF9o6jI4/sywd/lT0SNHOzS92QPKV+BdJM0xS70RTmRGYQewrsTM
    caZlq0NGA09QEyYmWRSAl3Wy7rV7Ffei2xtzZ0tZyhXXExoau6Mre3dTeEYylaN2s1O9VK
    LDniWxaFk4FgHMME/RzQS5DVznGQRQAgTexnk8dDYt
/mcsync/plan/suite-f3gam3te/db/c1/001798693968519007: '{"Number":1798693968519007,"Plan":"deploy","Branch":"hidden:ya9z-GRd-NiqQ_sA697-JfmmEeI9QA27HsNLYzKbM90ewNUw-FwMXhzLCub2AxYK5KN9cJnXzkQ","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:48.543815523Z","Ended":"2026-12-31T05:12:48.577490986Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-f3gam3te/db/c1/001798693969287564: '{"Number":1798693969287564,"Plan":"deploy","Branch":"hidden:YUVbHBpfCThNpbdnWANEQgXFVoWl_DyX6tENC_0cG5Zm-OvCogPKBMthv6TKGnPqgVAe_2KpVVA","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:49.312275633Z","Ended":"2026-12-31T05:12:49.324148852Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-f3gam3te/web/c1/: !!binary |
    IXNlYWxlZDp2MTo5YjdlMmQ5MjqU4IL6mkGAOu+rdZhnDwmd5FPBcIGauo+W6D5UrfAWcq
    lH5YwSqw8TCnqpZZ5ybu6aMrk5cBjym8phyfrg831HAAncGMcO+ufc0oIFFty4Gs+0hYdW
    MBm6wmTNS/wXCqhdslRGUcUwnCkomkGFOSlbhO+ku8WxO+IOKI6JSG9EEUviBbN+APjN+c
    5owhpfO6+M0Zh/qfJqEh8O1o24qhVmyaYkGlV154ObSbIq0LbopEFcqEgd/TKtasuv12T/
    De2nNU0d9zddCTqbJ4YFZHBJ4sxCzCWn8bnmyuQ9kz4zA8kJzn62819wP4lUa2m9DdweMv
    u2pQxrW0yqqz02fCG7fZTcoaUVDLxbaJ/HQGcDr841+mCgUS+7MZKVUDMP8EhJsTwV/ST1
    0gp59nSNapGRMy6FCWzYZ06gzbMV4+VEjaT20wGccQNAlPyBKD5Clb3PYxfiHAk/ZU6AkO
    NFtR3AipQCm6VvVcYMzoCAa6qI5S7y+g==
/mcsync/plan/suite-f3gam3te/web/c1/001798693968519007: '{"Number":1798693968519007,"Plan":"deploy","Branch":"hidden:gXClJ-1p7b10bTRFkPp-qatuwzEQHUdc5GdKyviL9JLee-sAeHZqxeY3VBM3lB83tFtE3Fekdc8","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:48.608542673Z","Ended":"2026-12-31T05:12:48.644253158Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-f3gam3te/web/c1/001798693969287564: '{"Number":1798693969287564,"Plan":"deploy","Branch":"hidden:6D-VlVsLI8F6vBOuNIi9dZSyfFreLCpXBOYlgOAv6-MPSiOB7JurNQf2plc2yGMAluocLYqU_qw","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T05:12:49.357177044Z","Ended":"2026-12-31T05:12:49.425007128Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/retired/93dc3d95: "true"
/mcsync/revision/plain-ae6mxzcl/0000000001: '{"Number":1,"Context":"plain-ae6mxzcl","Created":"2026-12-31T05:12:46.131032361Z","Digest":"b845ebdb58a54775c25a8f6c9542cf1b","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-h657euvx/0000000001: '{"Number":1,"Context":"shop-h657euvx","Created":"2026-12-31T05:12:45.3610246Z","Digest":"a023ba7b24964dfdcfaffa02c93c42a8","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-f3gam3te/0000000001: '{"Number":1,"Context":"suite-f3gam3te","Created":"2026-12-31T05:12:48.472477297Z","Digest":"91078221837b8937d0b15575c4078641","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/unused/plain-ae6mxzcl/blob/6abde32fed0ee2342c10dffcdc9884f1: "1"
/mcsync/unused/plain-ae6mxzcl/blob/9e34f0acdd191c74f2121dad3b685513: "1"
/mcsync/unused/plain-ae6mxzcl/blob/ad3432e7c14193f3395d04ef00bc5327: "1"
/mcsync/unused/plain-ae6mxzcl/blob/b4b6a615afa081d25e0ad8860136f5d5: "1"
/mcsync/unused/plain-ae6mxzcl/fe23c78df107491647b8a832813de559: "1"
/mcsync/unused/shop-h657euvx/5f6477b56010bc2cbee23b67f588c2a7: "1"
/mcsync/unused/shop-h657euvx/blob/3d3f3fe34e17f59a2e005c2b7532445a: "1"
/mcsync/unused/shop-h657euvx/blob/4d1ea962bb4136a09086c830d2ef5015: "1"
/mcsync/unused/shop-h657euvx/blob/45b4bbed62b1be31fa38f994ce55c41e: "1"
/mcsync/unused/shop-h657euvx/blob/1698efb058db829934269e355a7c23ed: "1"
/mcsync/unused/shop-h657euvx/blob/d093c7af27ee7d0df79239aeb6312dc4: "1"
/mcsync/unused/shop-h657euvx/e50395adb1e51ed4d212ddc4534d7ce2: "1"
/mcsync/unused/suite-f3gam3te/ad11faa6a02bb195c2995e7a13bf840f: "1"
/mcsync/unused/suite-f3gam3te/blob/5fb1e81776b4edeb02779bfac2fda1b0: "1"
/mcsync/unused/suite-f3gam3te/blob/80b67635f8fcae1fabd728e0fea9a49d: "1"
/mcsync/unused/suite-f3gam3te/blob/0248c8a93837096f48f8ecc9e816e38f: "1"
/mcsync/unused/suite-f3gam3te/blob/ca48f49971088d63261626582f94a300: "1"

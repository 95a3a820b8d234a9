/context/1729/: '"1729"'
/context/1729/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/1729/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/1729/app/theirs/: '"theirs"'
/context/1729/app/theirs/cluster/c1/: '"c1"'
/context/1729/app/theirs/cluster/c1/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"theirs on c1: ConfigMap interrupted/theirs-a: this revision is not applied yet","Progress":0.5,"ChangeTime":"2026-12-31T11:49:39.366917432Z","Counts":{"Ready":1,"Progressing":1}}'
/context/1729/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/1729/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs-b+ConfigMap\",\"theirs-a+ConfigMap\"]}"'
/context/1729/app/theirs/cluster/c1/resource/theirs-a+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs-a\"}\ndata: {key: \"1\"}\n"'
/context/1729/app/theirs/cluster/c1/resource/theirs-a+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/theirs-a: the server answered 503 Service Unavailable"}'
/context/1729/app/theirs/cluster/c1/resource/theirs-b+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs-b\"}\ndata: {key: \"1\"}\n"'
/context/1729/app/theirs/cluster/c1/resource/theirs-b+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:39.366917432Z"}'
/context/1729/app/theirs/cluster/c1/resource/theirs-b+ConfigMap/resready/: "true"
/context/1729/app/theirs/cluster/c1/resource/theirs-b+ConfigMap/status/: '{"Status":"Applied"}'
/context/1729/app/theirs/cluster/c1/resourcesready/: "false"
/context/1729/app/theirs/cluster/c1/status/: '"{\"ready\":false,\"resourceCount\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"theirs-b\",\"namespace\":\"interrupted\",\"uid\":\"9015540b-0187-4445-8651-3795f09f3901\",\"creationTimestamp\":\"2026-12-31T11:49:37Z\",\"labels\":{\"emco/deployment-id\":\"1729-theirs\"}}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null}"'
/context/1729/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"ServerError","Message":"theirs on c1: ConfigMap interrupted/theirs-a: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":1}}'
/context/1729/app/theirs/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"theirs on c1: ConfigMap interrupted/theirs-a: this revision is not applied yet","Progress":0.5,"ChangeTime":"2026-12-31T11:49:39.366917432Z","Counts":{"Ready":1,"Progressing":1}}'
/context/1729/app/theirs/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"theirs on c1: ConfigMap interrupted/theirs-a: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":1}}'
/context/1729/appindex/theirs/: "true"
/context/1729/clusterindex/theirs/cluster/c1/: "true"
/context/1729/indexed/: "true"
/context/1729/meta/: '{"Project":"","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/1729/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"theirs on c1: ConfigMap interrupted/theirs-a: this revision is not applied yet","Progress":0.5,"ChangeTime":"2026-12-31T11:49:39.366917432Z","Counts":{"Ready":1,"Progressing":1}}'
/context/1729/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"theirs on c1: ConfigMap interrupted/theirs-a: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":1}}'
/context/1729/stopflag/: "false"
/context/deferred-hamjdxsg/: '"deferred-hamjdxsg"'
/context/deferred-hamjdxsg/app/deferred/: '"deferred"'
/context/deferred-hamjdxsg/app/deferred/cluster/c1/: '"c1"'
/context/deferred-hamjdxsg/app/deferred/cluster/c1/resource/deferred+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/deferred-hamjdxsg/13617b024357e8500e6264faa9104feeebaf4b33"}'
/context/deferred-hamjdxsg/app/deferred/cluster/c1/resource/deferred+ConfigMap/status/: '{"Status":"Applied"}'
/context/deferred-hamjdxsg/app/deferred/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"deferred+ConfigMap\"]}"'
/context/deferred-hamjdxsg/app/deferred/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/deferred-hamjdxsg/app/deferred/cluster/c3/: '"c3"'
/context/deferred-hamjdxsg/app/deferred/cluster/c3/resource/deferred+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/deferred-hamjdxsg/13617b024357e8500e6264faa9104feeebaf4b33"}'
/context/deferred-hamjdxsg/app/deferred/cluster/c3/resource/deferred+ConfigMap/status/: '{"Status":"Pending"}'
/context/deferred-hamjdxsg/app/deferred/cluster/c3/resource/instruction/order/: '"{\"resorder\":[\"deferred+ConfigMap\"]}"'
/context/deferred-hamjdxsg/app/deferred/cluster/c3/syncstatus/: '{"Status":"Instantiating","Reason":"Deferred","Message":"deferred on c3: it catches up when it can be reached: dial tcp 127.0.0.1:40691: connect: connection refused","Operation":"Install","Run":1,"Counts":{"Pending":1}}'
/context/deferred-hamjdxsg/app/deferred/policy/: '{"CorrectDrift":true}'
/context/deferred-hamjdxsg/app/deferred/status/: '{"Status":"Instantiating","Reason":"Deferred","Message":"deferred on c3: it catches up when it can be reached: dial tcp 127.0.0.1:40691: connect: connection refused","Operation":"Install","Run":1,"Counts":{"Pending":1,"Applied":1}}'
/context/deferred-hamjdxsg/app/instruction/dependency/: '"{\"appdependency\":{\"deferred\":\"go\"}}"'
/context/deferred-hamjdxsg/app/instruction/order/: '"{\"apporder\":[\"deferred\"]}"'
/context/deferred-hamjdxsg/appindex/deferred/: "true"
/context/deferred-hamjdxsg/clusterindex/deferred/cluster/c1/: "true"
/context/deferred-hamjdxsg/clusterindex/deferred/cluster/c3/: "true"
/context/deferred-hamjdxsg/good/: "true"
/context/deferred-hamjdxsg/indexed/: "true"
/context/deferred-hamjdxsg/meta/: '{"Project":"","CompositeApp":"deferred","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/deferred-hamjdxsg/rollout/deferred/: '{"Step":1,"Total":2,"Admitted":1,"Ready":1,"Failed":0,"Deferred":1,"Passed":true,"Run":1}'
/context/deferred-hamjdxsg/script/: '{"Script":"f3103dac69125ad472873291178bc284acf18564f84a657d098a042e40f30b3b","Bundle":"0e6a2a0f098288d7b1c5ae10942e25b8d1405290a4d2ea1cfd0b7e6eb4194e7a","Fleet":"7a4b4922122c892e2e7eb38dfef6b25ce1b129f438e0b9de"}'
/context/deferred-hamjdxsg/script/deferred/c1/: '{"Branch":"eeb47eda4f7f07e9246b8e6b72917dc7455ff0420ef40125b97c06079ea57384"}'
/context/deferred-hamjdxsg/script/deferred/c3/: '{"Branch":"eeb47eda4f7f07e9246b8e6b72917dc7455ff0420ef40125b97c06079ea57384"}'
/context/deferred-hamjdxsg/status/: '{"Status":"Instantiating","Reason":"Deferred","Message":"deferred on c3: it catches up when it can be reached: dial tcp 127.0.0.1:40691: connect: connection refused","Operation":"Install","Run":1,"Counts":{"Pending":1,"Applied":1}}'
/context/deferred-hamjdxsg/stopflag/: "false"
/context/failed-rlogmdyb/: '"failed-rlogmdyb"'
/context/failed-rlogmdyb/app/failed/: '"failed"'
/context/failed-rlogmdyb/app/failed/cluster/c1/: '"c1"'
/context/failed-rlogmdyb/app/failed/cluster/c1/observed/: '{"Health":"Degraded","Reason":"Missing","Message":"failed on c1: ConfigMap interrupted/failed-a: someone has deleted it","Progress":0,"ChangeTime":"2026-12-31T11:49:59.563583551Z","Counts":{"Progressing":1,"Degraded":1,"Drifted":1}}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/failed-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/failed-rlogmdyb/a3ed96a2d14cfc1e384baa0a22cbc3f69a5e9eea"}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/failed-a+ConfigMap/observed/: '{"Health":"Degraded","Reason":"Missing","Message":"ConfigMap interrupted/failed-a: someone has deleted it","Progress":0,"ChangeTime":"2026-12-31T11:49:59.422857454Z","Drift":"Missing"}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/failed-a+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/failed-a: the server answered 503 Service Unavailable"}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/failed-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/failed-rlogmdyb/bbc7318d99e6b2bf9ee14d4b96debb8fd9c21673"}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/failed-b+ConfigMap/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"ConfigMap interrupted/failed-b: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:59.563583551Z"}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/failed-b+ConfigMap/status/: '{"Status":"Failed","Reason":"Immutable","Message":"ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it"}'
/context/failed-rlogmdyb/app/failed/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"failed-a+ConfigMap\",\"failed-b+ConfigMap\"]}"'
/context/failed-rlogmdyb/app/failed/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"Immutable","Message":"failed on c1: ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Failed":1}}'
/context/failed-rlogmdyb/app/failed/observed/: '{"Health":"Degraded","Reason":"Missing","Message":"failed on c1: ConfigMap interrupted/failed-a: someone has deleted it","Progress":0,"ChangeTime":"2026-12-31T11:49:59.563583551Z","Counts":{"Progressing":1,"Degraded":1,"Drifted":1}}'
/context/failed-rlogmdyb/app/failed/policy/: '{"CorrectDrift":true}'
/context/failed-rlogmdyb/app/failed/status/: '{"Status":"Instantiating","Reason":"Immutable","Message":"failed on c1: ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Failed":1}}'
/context/failed-rlogmdyb/app/instruction/dependency/: '"{\"appdependency\":{\"failed\":\"go\"}}"'
/context/failed-rlogmdyb/app/instruction/order/: '"{\"apporder\":[\"failed\"]}"'
/context/failed-rlogmdyb/appindex/failed/: "true"
/context/failed-rlogmdyb/clusterindex/failed/cluster/c1/: "true"
/context/failed-rlogmdyb/indexed/: "true"
/context/failed-rlogmdyb/meta/: '{"Project":"","CompositeApp":"failed","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/failed-rlogmdyb/observed/: '{"Health":"Degraded","Reason":"Missing","Message":"failed on c1: ConfigMap interrupted/failed-a: someone has deleted it","Progress":0,"ChangeTime":"2026-12-31T11:49:59.563583551Z","Counts":{"Progressing":1,"Degraded":1,"Drifted":1},"Run":1}'
/context/failed-rlogmdyb/script/: '{"Script":"5560b8bed60d3096fdf8b3e2f7ea94abed6d68c51f9451821f4bfb7fc05f7518","Bundle":"14480cc8abeaf5152d4a08b15843d4471fa90d0c324f8dbcbeba7ff97d96f9f6","Fleet":"3f60af93a7b5d22d3463cfec699dd59cc050f07438e0b9de"}'
/context/failed-rlogmdyb/script/failed/c1/: '{"Branch":"e9b41a89f09d52c6a75f42e86e32313fb539c1c02f006d75e16b1c73fcd7833b"}'
/context/failed-rlogmdyb/status/: '{"Status":"Instantiating","Reason":"Immutable","Message":"failed on c1: ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Failed":1}}'
/context/failed-rlogmdyb/stopflag/: "false"
/context/finishing-iks4ceu4/: '"finishing-iks4ceu4"'
/context/finishing-iks4ceu4/app/finishing/: '"finishing"'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/: '"c1"'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:49.823651606Z","Counts":{"Ready":1}}'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/resource/finishing+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/finishing-iks4ceu4/15660048876c597380f805164ff2af605ee57b20"}'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/resource/finishing+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:49.823651606Z"}'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/resource/finishing+ConfigMap/status/: '{"Status":"Applied"}'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"finishing+ConfigMap\"]}"'
/context/finishing-iks4ceu4/app/finishing/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"Waiting","Message":"finishing on c1: step post-install: Job interrupted/finishing-job: 0 of 1 completions","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/finishing-iks4ceu4/app/finishing/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:49.823651606Z","Counts":{"Ready":1}}'
/context/finishing-iks4ceu4/app/finishing/policy/: '{"CorrectDrift":true}'
/context/finishing-iks4ceu4/app/finishing/status/: '{"Status":"Instantiating","Reason":"Waiting","Message":"finishing on c1: step post-install: Job interrupted/finishing-job: 0 of 1 completions","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/finishing-iks4ceu4/app/instruction/dependency/: '"{\"appdependency\":{\"finishing\":\"go\"}}"'
/context/finishing-iks4ceu4/app/instruction/order/: '"{\"apporder\":[\"finishing\"]}"'
/context/finishing-iks4ceu4/appindex/finishing/: "true"
/context/finishing-iks4ceu4/clusterindex/finishing/cluster/c1/: "true"
/context/finishing-iks4ceu4/indexed/: "true"
/context/finishing-iks4ceu4/meta/: '{"Project":"","CompositeApp":"finishing","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/finishing-iks4ceu4/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:49.823651606Z","Counts":{"Ready":1}}'
/context/finishing-iks4ceu4/script/: '{"Script":"38ceaccabd418a05061b1d53501a73ecc33244a45d40c055c9dec26fff0776b4","Bundle":"9a217c82cf5dae5a4d3b780e1f2b7a6436569e1754fd8925f1430069a89ca3a1","Fleet":"3f60af93a7b5d22d3463cfec699dd59cc050f07438e0b9de"}'
/context/finishing-iks4ceu4/script/finishing/c1/: '{"Branch":"3844ba20d634a8749ea00919cebc82aa1332544dfb3639410d71c5351f03b71d"}'
/context/finishing-iks4ceu4/status/: '{"Status":"Instantiating","Reason":"Waiting","Message":"finishing on c1: step post-install: Job interrupted/finishing-job: 0 of 1 completions","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/finishing-iks4ceu4/stopflag/: "false"
/context/hooked-dxuqexar/: '"hooked-dxuqexar"'
/context/hooked-dxuqexar/app/hooked/: '"hooked"'
/context/hooked-dxuqexar/app/hooked/cluster/c1/: '"c1"'
/context/hooked-dxuqexar/app/hooked/cluster/c1/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"hooked on c1: ConfigMap interrupted/hooked: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:52.344606328Z","Counts":{"Progressing":1}}'
/context/hooked-dxuqexar/app/hooked/cluster/c1/resource/hooked+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/hooked-dxuqexar/5a0477f4dba48d49130cb95686eef8f6a31c82b6"}'
/context/hooked-dxuqexar/app/hooked/cluster/c1/resource/hooked+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/hooked: the server answered 503 Service Unavailable"}'
/context/hooked-dxuqexar/app/hooked/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"hooked+ConfigMap\"]}"'
/context/hooked-dxuqexar/app/hooked/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"ServerError","Message":"hooked on c1: ConfigMap interrupted/hooked: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1}}'
/context/hooked-dxuqexar/app/hooked/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"hooked on c1: ConfigMap interrupted/hooked: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:52.344606328Z","Counts":{"Progressing":1}}'
/context/hooked-dxuqexar/app/hooked/policy/: '{"CorrectDrift":true}'
/context/hooked-dxuqexar/app/hooked/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"hooked on c1: ConfigMap interrupted/hooked: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1}}'
/context/hooked-dxuqexar/app/instruction/dependency/: '"{\"appdependency\":{\"hooked\":\"go\"}}"'
/context/hooked-dxuqexar/app/instruction/order/: '"{\"apporder\":[\"hooked\"]}"'
/context/hooked-dxuqexar/appindex/hooked/: "true"
/context/hooked-dxuqexar/clusterindex/hooked/cluster/c1/: "true"
/context/hooked-dxuqexar/indexed/: "true"
/context/hooked-dxuqexar/meta/: '{"Project":"","CompositeApp":"hooked","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/hooked-dxuqexar/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"hooked on c1: ConfigMap interrupted/hooked: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:52.344606328Z","Counts":{"Progressing":1}}'
/context/hooked-dxuqexar/script/: '{"Script":"17a7c899ac73582455855f5518fa6a7573bd32b464f2823daa819f68cad7d3fb","Bundle":"48a49fae9605a2f1532ec6a9f05c3e050853c3cf8b7f4c6c12bb580ad1be4578","Fleet":"3f60af93a7b5d22d3463cfec699dd59cc050f07438e0b9de"}'
/context/hooked-dxuqexar/script/hooked/c1/: '{"Branch":"08d719c2d93e8869c4a43781643a42c0211604877ba5d6fc6b5d732d1d0d9a68"}'
/context/hooked-dxuqexar/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"hooked on c1: ConfigMap interrupted/hooked: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1}}'
/context/hooked-dxuqexar/stopflag/: "false"
/context/install-krx6eiew/: '"install-krx6eiew"'
/context/install-krx6eiew/app/install/: '"install"'
/context/install-krx6eiew/app/install/cluster/c1/: '"c1"'
/context/install-krx6eiew/app/install/cluster/c1/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"install on c1: ConfigMap interrupted/install-b: this revision is not applied yet","Progress":0.5,"ChangeTime":"2026-12-31T11:49:38.658784627Z","Counts":{"Ready":1,"Progressing":1}}'
/context/install-krx6eiew/app/install/cluster/c1/resource/install-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/install-krx6eiew/ec70b11a4ccf90a744b71842064e0ac2f81c3f38"}'
/context/install-krx6eiew/app/install/cluster/c1/resource/install-a+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:38.658784627Z"}'
/context/install-krx6eiew/app/install/cluster/c1/resource/install-a+ConfigMap/status/: '{"Status":"Applied"}'
/context/install-krx6eiew/app/install/cluster/c1/resource/install-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/install-krx6eiew/1253a1d058cda120239574ff2c1b967a99dfd3af"}'
/context/install-krx6eiew/app/install/cluster/c1/resource/install-b+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/install-b: the server answered 503 Service Unavailable"}'
/context/install-krx6eiew/app/install/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"install-a+ConfigMap\",\"install-b+ConfigMap\"]}"'
/context/install-krx6eiew/app/install/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"ServerError","Message":"install on c1: ConfigMap interrupted/install-b: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":1}}'
/context/install-krx6eiew/app/install/cluster/c2/: '"c2"'
/context/install-krx6eiew/app/install/cluster/c2/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:38.658784627Z","Counts":{"Ready":2}}'
/context/install-krx6eiew/app/install/cluster/c2/resource/install-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/install-krx6eiew/ec70b11a4ccf90a744b71842064e0ac2f81c3f38"}'
/context/install-krx6eiew/app/install/cluster/c2/resource/install-a+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:38.658784627Z"}'
/context/install-krx6eiew/app/install/cluster/c2/resource/install-a+ConfigMap/status/: '{"Status":"Applied"}'
/context/install-krx6eiew/app/install/cluster/c2/resource/install-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/install-krx6eiew/1253a1d058cda120239574ff2c1b967a99dfd3af"}'
/context/install-krx6eiew/app/install/cluster/c2/resource/install-b+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:38.658784627Z"}'
/context/install-krx6eiew/app/install/cluster/c2/resource/install-b+ConfigMap/status/: '{"Status":"Applied"}'
/context/install-krx6eiew/app/install/cluster/c2/resource/instruction/order/: '"{\"resorder\":[\"install-a+ConfigMap\",\"install-b+ConfigMap\"]}"'
/context/install-krx6eiew/app/install/cluster/c2/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/install-krx6eiew/app/install/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"install on c1: ConfigMap interrupted/install-b: this revision is not applied yet","Progress":0.75,"ChangeTime":"2026-12-31T11:49:38.658784627Z","Counts":{"Ready":3,"Progressing":1}}'
/context/install-krx6eiew/app/install/policy/: '{"CorrectDrift":true}'
/context/install-krx6eiew/app/install/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"install on c1: ConfigMap interrupted/install-b: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":3}}'
/context/install-krx6eiew/app/instruction/dependency/: '"{\"appdependency\":{\"install\":\"go\"}}"'
/context/install-krx6eiew/app/instruction/order/: '"{\"apporder\":[\"install\"]}"'
/context/install-krx6eiew/appindex/install/: "true"
/context/install-krx6eiew/clusterindex/install/cluster/c1/: "true"
/context/install-krx6eiew/clusterindex/install/cluster/c2/: "true"
/context/install-krx6eiew/indexed/: "true"
/context/install-krx6eiew/meta/: '{"Project":"","CompositeApp":"install","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/install-krx6eiew/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"install on c1: ConfigMap interrupted/install-b: this revision is not applied yet","Progress":0.75,"ChangeTime":"2026-12-31T11:49:38.658784627Z","Counts":{"Ready":3,"Progressing":1}}'
/context/install-krx6eiew/script/: '{"Script":"5bab3719dfca8f48bdf4951b09f7306e2f451f884141e8a63d4f34cd0d893c93","Bundle":"73d35b0ca6cfececca3960486c8b20d37be17d53d0d71a8dfb7b8c857e2c3398","Fleet":"9fd081ae3389c56e0387da366c48ebf6fb9b887d38e0b9de"}'
/context/install-krx6eiew/script/install/c1/: '{"Branch":"59aafddeaf28671ad46c01a49a3e5b61b34be8dc4d5ab5037e3893e7db81a4fc"}'
/context/install-krx6eiew/script/install/c2/: '{"Branch":"59aafddeaf28671ad46c01a49a3e5b61b34be8dc4d5ab5037e3893e7db81a4fc"}'
/context/install-krx6eiew/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"install on c1: ConfigMap interrupted/install-b: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":3}}'
/context/install-krx6eiew/stopflag/: "false"
/context/joined-2cgcdz5a/: '"joined-2cgcdz5a"'
/context/joined-2cgcdz5a/app/instruction/dependency/: '"{\"appdependency\":{\"joined\":\"go\"}}"'
/context/joined-2cgcdz5a/app/instruction/order/: '"{\"apporder\":[\"joined\"]}"'
/context/joined-2cgcdz5a/app/joined/: '"joined"'
/context/joined-2cgcdz5a/app/joined/cluster/c1/: '"c1"'
/context/joined-2cgcdz5a/app/joined/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:57.168962651Z","Counts":{"Ready":2}}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"joined-a+ConfigMap\",\"joined-b+ConfigMap\"]}"'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/joined-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/joined-2cgcdz5a/054da0f58dbc7853ddb5b79585255078cd66f269"}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/joined-a+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:57.168962651Z"}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/joined-a+ConfigMap/status/: '{"Status":"Applied"}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/joined-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/joined-2cgcdz5a/6f01afaf88392ebe1e671d916421d61fede6996f"}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/joined-b+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:57.168962651Z"}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/resource/joined-b+ConfigMap/status/: '{"Status":"Applied"}'
/context/joined-2cgcdz5a/app/joined/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/: '"c2"'
/context/joined-2cgcdz5a/app/joined/cluster/c2/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"joined on c2: ConfigMap interrupted/joined-b: this revision is not applied yet","Progress":0.5,"ChangeTime":"2026-12-31T11:49:59.842866662Z","Counts":{"Ready":1,"Progressing":1}}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/resource/instruction/order/: '"{\"resorder\":[\"joined-a+ConfigMap\",\"joined-b+ConfigMap\"]}"'
/context/joined-2cgcdz5a/app/joined/cluster/c2/resource/joined-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/joined-2cgcdz5a/054da0f58dbc7853ddb5b79585255078cd66f269"}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/resource/joined-a+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:59.842866662Z"}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/resource/joined-a+ConfigMap/status/: '{"Status":"Applied"}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/resource/joined-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/joined-2cgcdz5a/6f01afaf88392ebe1e671d916421d61fede6996f"}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/resource/joined-b+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/joined-b: the server answered 503 Service Unavailable"}'
/context/joined-2cgcdz5a/app/joined/cluster/c2/syncstatus/: '{"Status":"Instantiating","Reason":"ServerError","Message":"joined on c2: ConfigMap interrupted/joined-b: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":1}}'
/context/joined-2cgcdz5a/app/joined/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"joined on c2: ConfigMap interrupted/joined-b: this revision is not applied yet","Progress":0.75,"ChangeTime":"2026-12-31T11:49:59.842866662Z","Counts":{"Ready":3,"Progressing":1}}'
/context/joined-2cgcdz5a/app/joined/policy/: '{"CorrectDrift":true}'
/context/joined-2cgcdz5a/app/joined/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"joined on c2: ConfigMap interrupted/joined-b: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":3}}'
/context/joined-2cgcdz5a/appindex/joined/: "true"
/context/joined-2cgcdz5a/clusterindex/joined/cluster/c1/: "true"
/context/joined-2cgcdz5a/clusterindex/joined/cluster/c2/: "true"
/context/joined-2cgcdz5a/good/: "true"
/context/joined-2cgcdz5a/indexed/: "true"
/context/joined-2cgcdz5a/meta/: '{"Project":"","CompositeApp":"joined","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/joined-2cgcdz5a/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"joined on c2: ConfigMap interrupted/joined-b: this revision is not applied yet","Progress":0.75,"ChangeTime":"2026-12-31T11:49:59.842866662Z","Counts":{"Ready":3,"Progressing":1},"Run":1}'
/context/joined-2cgcdz5a/script/: '{"Script":"b1f70a974a7c58f8b76d69546a5d53bc46c3b86756a556c5d83a0a2aa2a78dcf","Bundle":"c7a2d6764f4057f751361432aa1e5f9103202f11a8f682c38885a5469b571f92","Fleet":"9fd081ae3389c56e0387da366c48ebf6fb9b887d38e0b9de"}'
/context/joined-2cgcdz5a/script/joined/c1/: '{"Branch":"7b10f109590e2d451b36cff4dc8060efa81894c7ba00ef09958a98dea5ca9de9"}'
/context/joined-2cgcdz5a/script/joined/c2/: '{"Branch":"7b10f109590e2d451b36cff4dc8060efa81894c7ba00ef09958a98dea5ca9de9","Late":true}'
/context/joined-2cgcdz5a/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"joined on c2: ConfigMap interrupted/joined-b: the server answered 503 Service Unavailable","Operation":"Install","Run":1,"Counts":{"Retrying":1,"Applied":3}}'
/context/joined-2cgcdz5a/stopflag/: "false"
/context/leaving-vse7p5p5/: '"leaving-vse7p5p5"'
/context/leaving-vse7p5p5/app/instruction/dependency/: '"{\"appdependency\":{\"leaving\":\"go\"}}"'
/context/leaving-vse7p5p5/app/instruction/order/: '"{\"apporder\":[\"leaving\"]}"'
/context/leaving-vse7p5p5/app/leaving/: '"leaving"'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/: '"c1"'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"leaving-a+ConfigMap\",\"leaving-b+ConfigMap\"]}"'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/resource/leaving-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/leaving-vse7p5p5/4557b06fa577f2ef90392a8fed9da969de325f75"}'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/resource/leaving-a+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/leaving-a: the server answered 503 Service Unavailable"}'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/resource/leaving-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/leaving-vse7p5p5/d7813266282ba00a76b4b09fe01f1a469082c047"}'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/resource/leaving-b+ConfigMap/status/: '{"Status":"Deleted"}'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/resource/leaving-job+Job/status/: '{"Status":"Pending"}'
/context/leaving-vse7p5p5/app/leaving/cluster/c1/syncstatus/: '{"Status":"Terminating","Reason":"ServerError","Message":"leaving on c1: ConfigMap interrupted/leaving-a: the server answered 503 Service Unavailable","Operation":"Uninstall","Run":2,"Counts":{"Pending":1,"Retrying":1,"Deleted":1}}'
/context/leaving-vse7p5p5/app/leaving/policy/: '{"CorrectDrift":true}'
/context/leaving-vse7p5p5/app/leaving/status/: '{"Status":"Terminating","Reason":"ServerError","Message":"leaving on c1: ConfigMap interrupted/leaving-a: the server answered 503 Service Unavailable","Operation":"Uninstall","Run":2,"Counts":{"Pending":1,"Retrying":1,"Deleted":1}}'
/context/leaving-vse7p5p5/appindex/leaving/: "true"
/context/leaving-vse7p5p5/clusterindex/leaving/cluster/c1/: "true"
/context/leaving-vse7p5p5/good/: "true"
/context/leaving-vse7p5p5/indexed/: "true"
/context/leaving-vse7p5p5/meta/: '{"Project":"","CompositeApp":"leaving","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/leaving-vse7p5p5/script/: '{"Script":"a9aa617382bedf43ba6be5e56e6b6a3719fe622f6c4b63467e5d7bce936329b1","Bundle":"97cd555fcd70d41843be8d86a56701abca6ba3bf759a2e2600ada9d11f42e0b7","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/leaving-vse7p5p5/script/leaving/c1/: '{"Branch":"15a42db4b19cf2b58c8f5be352633452e3586529340de934d3d65f4ceeb27512"}'
/context/leaving-vse7p5p5/status/: '{"Status":"Terminating","Reason":"ServerError","Message":"leaving on c1: ConfigMap interrupted/leaving-a: the server answered 503 Service Unavailable","Operation":"Uninstall","Run":2,"Counts":{"Pending":1,"Retrying":1,"Deleted":1}}'
/context/leaving-vse7p5p5/stopflag/: "false"
/context/offline-mxppnqua/: '"offline-mxppnqua"'
/context/offline-mxppnqua/app/instruction/dependency/: '"{\"appdependency\":{\"offline\":\"go\"}}"'
/context/offline-mxppnqua/app/instruction/order/: '"{\"apporder\":[\"offline\"]}"'
/context/offline-mxppnqua/app/offline/: '"offline"'
/context/offline-mxppnqua/app/offline/cluster/c1/: '"c1"'
/context/offline-mxppnqua/app/offline/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"offline+ConfigMap\"]}"'
/context/offline-mxppnqua/app/offline/cluster/c1/resource/offline+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/offline-mxppnqua/29883f5d38500a5b289f74bc6b7eea7b45a95917"}'
/context/offline-mxppnqua/app/offline/cluster/c1/resource/offline+ConfigMap/status/: '{"Status":"Applied"}'
/context/offline-mxppnqua/app/offline/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/offline-mxppnqua/app/offline/cluster/c3/: '"c3"'
/context/offline-mxppnqua/app/offline/cluster/c3/syncstatus/: '{"Status":"Instantiating","Reason":"Unreachable","Message":"offline on c3: dial tcp 127.0.0.1:40691: connect: connection refused","Operation":"Install","Run":1,"Counts":{}}'
/context/offline-mxppnqua/app/offline/policy/: '{"CorrectDrift":true}'
/context/offline-mxppnqua/app/offline/status/: '{"Status":"Instantiating","Reason":"Unreachable","Message":"offline on c3: dial tcp 127.0.0.1:40691: connect: connection refused","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/offline-mxppnqua/appindex/offline/: "true"
/context/offline-mxppnqua/clusterindex/offline/cluster/c1/: "true"
/context/offline-mxppnqua/clusterindex/offline/cluster/c3/: "true"
/context/offline-mxppnqua/indexed/: "true"
/context/offline-mxppnqua/meta/: '{"Project":"","CompositeApp":"offline","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/offline-mxppnqua/script/: '{"Script":"e1d8607a466535429f453a1cd3688f630ea88fd7909f85b456122cb664d21830","Bundle":"ece7c39459f4dcb7c66540e24aadff53e76037395ab537d9546bd877d5db428a","Fleet":"c479cdc659207cc8c6f00f50e40ecddefdf14e9e38e0b9de"}'
/context/offline-mxppnqua/script/offline/c1/: '{"Branch":"2de8c44c1678cd43ef45581741567cca031326d0901ed76713ae58d083874b07"}'
/context/offline-mxppnqua/script/offline/c3/: '{}'
/context/offline-mxppnqua/status/: '{"Status":"Instantiating","Reason":"Unreachable","Message":"offline on c3: dial tcp 127.0.0.1:40691: connect: connection refused","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/offline-mxppnqua/stopflag/: "false"
/context/paused-76bsrp7b/: '"paused-76bsrp7b"'
/context/paused-76bsrp7b/app/instruction/dependency/: '"{\"appdependency\":{\"paused\":\"go\"}}"'
/context/paused-76bsrp7b/app/instruction/order/: '"{\"apporder\":[\"paused\"]}"'
/context/paused-76bsrp7b/app/paused/: '"paused"'
/context/paused-76bsrp7b/app/paused/cluster/c1/: '"c1"'
/context/paused-76bsrp7b/app/paused/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"paused+ConfigMap\"]}"'
/context/paused-76bsrp7b/app/paused/cluster/c1/resource/paused+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/paused-76bsrp7b/ad85d9582db09d355a48cab47d639a5e509be3dd"}'
/context/paused-76bsrp7b/app/paused/cluster/c1/resource/paused+ConfigMap/status/: '{"Status":"Applied"}'
/context/paused-76bsrp7b/app/paused/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/paused-76bsrp7b/app/paused/cluster/c2/: '"c2"'
/context/paused-76bsrp7b/app/paused/cluster/c2/resource/instruction/order/: '"{\"resorder\":[\"paused+ConfigMap\"]}"'
/context/paused-76bsrp7b/app/paused/cluster/c2/resource/paused+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/paused-76bsrp7b/ad85d9582db09d355a48cab47d639a5e509be3dd"}'
/context/paused-76bsrp7b/app/paused/cluster/c2/resource/paused+ConfigMap/status/: '{"Status":"Applied"}'
/context/paused-76bsrp7b/app/paused/cluster/c2/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/paused-76bsrp7b/app/paused/cluster/c3/: '"c3"'
/context/paused-76bsrp7b/app/paused/cluster/c3/resource/instruction/order/: '"{\"resorder\":[\"paused+ConfigMap\"]}"'
/context/paused-76bsrp7b/app/paused/cluster/c3/resource/paused+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/paused-76bsrp7b/ad85d9582db09d355a48cab47d639a5e509be3dd"}'
/context/paused-76bsrp7b/app/paused/cluster/c3/resource/paused+ConfigMap/status/: '{"Status":"Applied"}'
/context/paused-76bsrp7b/app/paused/cluster/c3/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/paused-76bsrp7b/app/paused/policy/: '{"CorrectDrift":true}'
/context/paused-76bsrp7b/app/paused/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":3}}'
/context/paused-76bsrp7b/appindex/paused/: "true"
/context/paused-76bsrp7b/clusterindex/paused/cluster/c1/: "true"
/context/paused-76bsrp7b/clusterindex/paused/cluster/c2/: "true"
/context/paused-76bsrp7b/clusterindex/paused/cluster/c3/: "true"
/context/paused-76bsrp7b/good/: "true"
/context/paused-76bsrp7b/indexed/: "true"
/context/paused-76bsrp7b/meta/: '{"Project":"","CompositeApp":"paused","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/paused-76bsrp7b/rollout/paused/: '{"Step":2,"Total":3,"Admitted":3,"Ready":3,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/paused-76bsrp7b/script/: '{"Script":"dac0533da21e8192700057f1e33b19d736104d2d4ab2b8ae613308767c82a639","Bundle":"bb83d9d05d199325469e56711507540c2f4130bf7162d3a53afcd509d356f163","Fleet":"092f51ff577ed2ba463293fc02fbfdfe28ad66cf38e0b9de"}'
/context/paused-76bsrp7b/script/paused/c1/: '{"Branch":"db4c0f0ba0f84f0fc0b717120e8833e0837fd2e21cd4d76abbdb12096df29b23"}'
/context/paused-76bsrp7b/script/paused/c2/: '{"Branch":"db4c0f0ba0f84f0fc0b717120e8833e0837fd2e21cd4d76abbdb12096df29b23"}'
/context/paused-76bsrp7b/script/paused/c3/: '{"Branch":"db4c0f0ba0f84f0fc0b717120e8833e0837fd2e21cd4d76abbdb12096df29b23"}'
/context/paused-76bsrp7b/status/: '{"Status":"Updating","Reason":"Replaced","Message":"replaced by context paused-d2pkdbta"}'
/context/paused-76bsrp7b/stopflag/: "false"
/context/paused-d2pkdbta/: '"paused-d2pkdbta"'
/context/paused-d2pkdbta/app/instruction/dependency/: '"{\"appdependency\":{\"paused\":\"go\"}}"'
/context/paused-d2pkdbta/app/instruction/order/: '"{\"apporder\":[\"paused\"]}"'
/context/paused-d2pkdbta/app/paused/: '"paused"'
/context/paused-d2pkdbta/app/paused/cluster/c1/: '"c1"'
/context/paused-d2pkdbta/app/paused/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:44.872419881Z","Counts":{"Ready":1}}'
/context/paused-d2pkdbta/app/paused/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"paused+ConfigMap\"]}"'
/context/paused-d2pkdbta/app/paused/cluster/c1/resource/paused+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/paused-76bsrp7b/429601482b17721094df6e5f5517d0c6ef396d50"}'
/context/paused-d2pkdbta/app/paused/cluster/c1/resource/paused+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:44.872419881Z"}'
/context/paused-d2pkdbta/app/paused/cluster/c1/resource/paused+ConfigMap/status/: '{"Status":"Applied"}'
/context/paused-d2pkdbta/app/paused/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/paused-d2pkdbta/app/paused/cluster/c2/: '"c2"'
/context/paused-d2pkdbta/app/paused/cluster/c2/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"paused on c2: ConfigMap interrupted/paused: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:42.853931686Z","Counts":{"Progressing":1}}'
/context/paused-d2pkdbta/app/paused/cluster/c2/resource/instruction/order/: '"{\"resorder\":[\"paused+ConfigMap\"]}"'
/context/paused-d2pkdbta/app/paused/cluster/c2/resource/paused+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/paused-76bsrp7b/429601482b17721094df6e5f5517d0c6ef396d50"}'
/context/paused-d2pkdbta/app/paused/cluster/c2/resource/paused+ConfigMap/status/: '{"Status":"Pending"}'
/context/paused-d2pkdbta/app/paused/cluster/c2/syncstatus/: '{"Status":"Instantiating","Reason":"Paused","Message":"paused on c2: the rollout is paused","Operation":"Update","Run":2,"Counts":{"Pending":1}}'
/context/paused-d2pkdbta/app/paused/cluster/c3/: '"c3"'
/context/paused-d2pkdbta/app/paused/cluster/c3/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"paused on c3: ConfigMap interrupted/paused: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:42.853931686Z","Counts":{"Progressing":1}}'
/context/paused-d2pkdbta/app/paused/cluster/c3/resource/instruction/order/: '"{\"resorder\":[\"paused+ConfigMap\"]}"'
/context/paused-d2pkdbta/app/paused/cluster/c3/resource/paused+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/paused-76bsrp7b/429601482b17721094df6e5f5517d0c6ef396d50"}'
/context/paused-d2pkdbta/app/paused/cluster/c3/resource/paused+ConfigMap/status/: '{"Status":"Pending"}'
/context/paused-d2pkdbta/app/paused/cluster/c3/syncstatus/: '{"Status":"Instantiating","Reason":"Paused","Message":"paused on c3: the rollout is paused","Operation":"Update","Run":2,"Counts":{"Pending":1}}'
/context/paused-d2pkdbta/app/paused/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"paused on c2: ConfigMap interrupted/paused: this revision is not applied yet","Progress":0.33,"ChangeTime":"2026-12-31T11:49:44.872419881Z","Counts":{"Ready":1,"Progressing":2}}'
/context/paused-d2pkdbta/app/paused/policy/: '{"CorrectDrift":true}'
/context/paused-d2pkdbta/app/paused/status/: '{"Status":"Instantiating","Reason":"Paused","Message":"paused on c2: the rollout is paused","Operation":"Update","Run":2,"Counts":{"Pending":2,"Applied":1}}'
/context/paused-d2pkdbta/appindex/paused/: "true"
/context/paused-d2pkdbta/clusterindex/paused/cluster/c1/: "true"
/context/paused-d2pkdbta/clusterindex/paused/cluster/c2/: "true"
/context/paused-d2pkdbta/clusterindex/paused/cluster/c3/: "true"
/context/paused-d2pkdbta/indexed/: "true"
/context/paused-d2pkdbta/meta/: '{"Project":"","CompositeApp":"paused","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/paused-d2pkdbta/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"paused on c2: ConfigMap interrupted/paused: this revision is not applied yet","Progress":0.33,"ChangeTime":"2026-12-31T11:49:44.872419881Z","Counts":{"Ready":1,"Progressing":2}}'
/context/paused-d2pkdbta/rollout/paused/: '{"Step":1,"Total":3,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Run":2}'
/context/paused-d2pkdbta/script/: '{"Script":"b9055f948f28a5af480ecae38f6c524b4933a58eabfabea26be692b10d482a29","Bundle":"3739aa75029a4bbf9772314ee9afce7490cf6f72197bff549ec74851f11cd78f","Fleet":"bb3f2deb0722063cd87e50d6c11f2a372b595c8638e0b9de"}'
/context/paused-d2pkdbta/script/paused/c1/: '{"Branch":"472d0771dfdeb361c31fbff26883f1083f932a6a9a26531a7ea506950fa1293d"}'
/context/paused-d2pkdbta/script/paused/c2/: '{"Branch":"472d0771dfdeb361c31fbff26883f1083f932a6a9a26531a7ea506950fa1293d"}'
/context/paused-d2pkdbta/script/paused/c3/: '{"Branch":"472d0771dfdeb361c31fbff26883f1083f932a6a9a26531a7ea506950fa1293d"}'
/context/paused-d2pkdbta/status/: '{"Status":"Instantiating","Reason":"Paused","Message":"paused on c2: the rollout is paused","Operation":"Update","Run":2,"Counts":{"Pending":2,"Applied":1}}'
/context/paused-d2pkdbta/stopflag/: "false"
/context/pruning-uczusrde/: '"pruning-uczusrde"'
/context/pruning-uczusrde/app/instruction/dependency/: '"{\"appdependency\":{\"pruning\":\"go\"}}"'
/context/pruning-uczusrde/app/instruction/order/: '"{\"apporder\":[\"pruning\"]}"'
/context/pruning-uczusrde/app/pruning/: '"pruning"'
/context/pruning-uczusrde/app/pruning/cluster/c1/: '"c1"'
/context/pruning-uczusrde/app/pruning/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"pruning-a+ConfigMap\",\"pruning-b+ConfigMap\"]}"'
/context/pruning-uczusrde/app/pruning/cluster/c1/resource/pruning-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/pruning-uczusrde/dc479c358b136617676d920e213df99943960f49"}'
/context/pruning-uczusrde/app/pruning/cluster/c1/resource/pruning-a+ConfigMap/status/: '{"Status":"Applied"}'
/context/pruning-uczusrde/app/pruning/cluster/c1/resource/pruning-b+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/pruning-uczusrde/f89861193325b6ca1ed536860fcbc32f3957aa6a"}'
/context/pruning-uczusrde/app/pruning/cluster/c1/resource/pruning-b+ConfigMap/status/: '{"Status":"Applied"}'
/context/pruning-uczusrde/app/pruning/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/pruning-uczusrde/app/pruning/policy/: '{"CorrectDrift":true}'
/context/pruning-uczusrde/app/pruning/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/pruning-uczusrde/appindex/pruning/: "true"
/context/pruning-uczusrde/clusterindex/pruning/cluster/c1/: "true"
/context/pruning-uczusrde/good/: "true"
/context/pruning-uczusrde/indexed/: "true"
/context/pruning-uczusrde/meta/: '{"Project":"","CompositeApp":"pruning","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/pruning-uczusrde/script/: '{"Script":"436a8f49fc2fd985b8912fa689857e00632ba95420e67f93e37da4670cc9519c","Bundle":"1cffba8158fc79bbf258f4c17cf66b36e722b6e08d15ff19bc33e3a0b31f0b81","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/pruning-uczusrde/script/pruning/c1/: '{"Branch":"bd7468fe013f840d4b29f5483f3b326fa54dea1702b358d1bcfd60995f3ae758"}'
/context/pruning-uczusrde/status/: '{"Status":"Updating","Reason":"Replaced","Message":"replaced by context pruning-vi42rec4"}'
/context/pruning-uczusrde/stopflag/: "false"
/context/pruning-vi42rec4/: '"pruning-vi42rec4"'
/context/pruning-vi42rec4/app/instruction/dependency/: '"{\"appdependency\":{\"pruning\":\"go\"}}"'
/context/pruning-vi42rec4/app/instruction/order/: '"{\"apporder\":[\"pruning\"]}"'
/context/pruning-vi42rec4/app/pruning/: '"pruning"'
/context/pruning-vi42rec4/app/pruning/cluster/c1/: '"c1"'
/context/pruning-vi42rec4/app/pruning/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:41.187735344Z","Counts":{"Ready":1}}'
/context/pruning-vi42rec4/app/pruning/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"pruning-a+ConfigMap\"]}"'
/context/pruning-vi42rec4/app/pruning/cluster/c1/resource/pruning-a+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/pruning-uczusrde/5b0b2d8ca24e3342d32181dde5f5c465fa8142a2"}'
/context/pruning-vi42rec4/app/pruning/cluster/c1/resource/pruning-a+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:41.187735344Z"}'
/context/pruning-vi42rec4/app/pruning/cluster/c1/resource/pruning-a+ConfigMap/status/: '{"Status":"Applied"}'
/context/pruning-vi42rec4/app/pruning/cluster/c1/resource/pruning-b+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/pruning-b: the server answered 503 Service Unavailable"}'
/context/pruning-vi42rec4/app/pruning/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"ServerError","Message":"pruning on c1: ConfigMap interrupted/pruning-b: the server answered 503 Service Unavailable","Operation":"Update","Run":2,"Counts":{"Retrying":1,"Applied":1}}'
/context/pruning-vi42rec4/app/pruning/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:41.187735344Z","Counts":{"Ready":1}}'
/context/pruning-vi42rec4/app/pruning/policy/: '{"CorrectDrift":true}'
/context/pruning-vi42rec4/app/pruning/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"pruning on c1: ConfigMap interrupted/pruning-b: the server answered 503 Service Unavailable","Operation":"Update","Run":2,"Counts":{"Retrying":1,"Applied":1}}'
/context/pruning-vi42rec4/appindex/pruning/: "true"
/context/pruning-vi42rec4/clusterindex/pruning/cluster/c1/: "true"
/context/pruning-vi42rec4/indexed/: "true"
/context/pruning-vi42rec4/meta/: '{"Project":"","CompositeApp":"pruning","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/pruning-vi42rec4/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:41.187735344Z","Counts":{"Ready":1}}'
/context/pruning-vi42rec4/script/: '{"Script":"289ab9f7b5e80a96d8d0be51e426d4053d205c2b2f41bd7a9d4cb68b6e591e9e","Bundle":"16097d8cc5a16739f27c4dfa5fbc48241a68a52b41f2f82df9ee7e20a05dcfb1","Fleet":"3f60af93a7b5d22d3463cfec699dd59cc050f07438e0b9de"}'
/context/pruning-vi42rec4/script/pruning/c1/: '{"Branch":"2db402612196348d0cd271405c3df04ee1e7b6757074ee53dc8ccfa0da10ebb6"}'
/context/pruning-vi42rec4/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"pruning on c1: ConfigMap interrupted/pruning-b: the server answered 503 Service Unavailable","Operation":"Update","Run":2,"Counts":{"Retrying":1,"Applied":1}}'
/context/pruning-vi42rec4/stopflag/: "false"
/context/rolling-gvc6eyry/: '"rolling-gvc6eyry"'
/context/rolling-gvc6eyry/app/instruction/dependency/: '"{\"appdependency\":{\"rolling\":\"go\"}}"'
/context/rolling-gvc6eyry/app/instruction/order/: '"{\"apporder\":[\"rolling\"]}"'
/context/rolling-gvc6eyry/app/rolling/: '"rolling"'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/: '"c1"'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:44.811620392Z","Counts":{"Ready":1}}'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"rolling+ConfigMap\"]}"'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/resource/rolling+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/rolling-znuue7xc/9cae1bb967a664e1d11135ac77851a94a68fa1d0"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/resource/rolling+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:44.811620392Z"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/resource/rolling+ConfigMap/status/: '{"Status":"Applied"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/rolling-gvc6eyry/app/rolling/cluster/c2/: '"c2"'
/context/rolling-gvc6eyry/app/rolling/cluster/c2/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"rolling on c2: ConfigMap interrupted/rolling: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:44.811620392Z","Counts":{"Progressing":1}}'
/context/rolling-gvc6eyry/app/rolling/cluster/c2/resource/instruction/order/: '"{\"resorder\":[\"rolling+ConfigMap\"]}"'
/context/rolling-gvc6eyry/app/rolling/cluster/c2/resource/rolling+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/rolling-znuue7xc/9cae1bb967a664e1d11135ac77851a94a68fa1d0"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c2/resource/rolling+ConfigMap/status/: '{"Status":"Retrying","Reason":"ServerError","Message":"ConfigMap interrupted/rolling: the server answered 503 Service Unavailable"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c2/syncstatus/: '{"Status":"Instantiating","Reason":"ServerError","Message":"rolling on c2: ConfigMap interrupted/rolling: the server answered 503 Service Unavailable","Operation":"Update","Run":2,"Counts":{"Retrying":1}}'
/context/rolling-gvc6eyry/app/rolling/cluster/c3/: '"c3"'
/context/rolling-gvc6eyry/app/rolling/cluster/c3/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"rolling on c3: ConfigMap interrupted/rolling: this revision is not applied yet","Progress":0,"ChangeTime":"2026-12-31T11:49:44.811620392Z","Counts":{"Progressing":1}}'
/context/rolling-gvc6eyry/app/rolling/cluster/c3/resource/instruction/order/: '"{\"resorder\":[\"rolling+ConfigMap\"]}"'
/context/rolling-gvc6eyry/app/rolling/cluster/c3/resource/rolling+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/rolling-znuue7xc/9cae1bb967a664e1d11135ac77851a94a68fa1d0"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c3/resource/rolling+ConfigMap/status/: '{"Status":"Pending"}'
/context/rolling-gvc6eyry/app/rolling/cluster/c3/syncstatus/: '{"Status":"Instantiating","Reason":"Rollout","Message":"rolling on c3: waiting for its turn; the rollout is at step 2 of 3","Operation":"Update","Run":2,"Counts":{"Pending":1}}'
/context/rolling-gvc6eyry/app/rolling/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"rolling on c2: ConfigMap interrupted/rolling: this revision is not applied yet","Progress":0.33,"ChangeTime":"2026-12-31T11:49:44.811620392Z","Counts":{"Ready":1,"Progressing":2}}'
/context/rolling-gvc6eyry/app/rolling/policy/: '{"CorrectDrift":true}'
/context/rolling-gvc6eyry/app/rolling/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"rolling on c2: ConfigMap interrupted/rolling: the server answered 503 Service Unavailable","Operation":"Update","Run":2,"Counts":{"Pending":1,"Retrying":1,"Applied":1}}'
/context/rolling-gvc6eyry/appindex/rolling/: "true"
/context/rolling-gvc6eyry/clusterindex/rolling/cluster/c1/: "true"
/context/rolling-gvc6eyry/clusterindex/rolling/cluster/c2/: "true"
/context/rolling-gvc6eyry/clusterindex/rolling/cluster/c3/: "true"
/context/rolling-gvc6eyry/indexed/: "true"
/context/rolling-gvc6eyry/meta/: '{"Project":"","CompositeApp":"rolling","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/rolling-gvc6eyry/observed/: '{"Health":"Progressing","Reason":"NotApplied","Message":"rolling on c2: ConfigMap interrupted/rolling: this revision is not applied yet","Progress":0.33,"ChangeTime":"2026-12-31T11:49:44.811620392Z","Counts":{"Ready":1,"Progressing":2}}'
/context/rolling-gvc6eyry/rollout/rolling/: '{"Step":1,"Total":3,"Admitted":2,"Ready":1,"Failed":0,"Deferred":0,"Run":2}'
/context/rolling-gvc6eyry/script/: '{"Script":"aaf716e1c346a45dcbf4d8eec7409825c43d574a79d4cca46e72cb163bb5dad2","Bundle":"f5c406a3facc426b931be14d896102fad9d45378863b0e307e1846c914aa339c","Fleet":"bb3f2deb0722063cd87e50d6c11f2a372b595c8638e0b9de"}'
/context/rolling-gvc6eyry/script/rolling/c1/: '{"Branch":"bc5f326ef533a9912676ef55011c179282309a5359770b7bfdd4579873ddddfc"}'
/context/rolling-gvc6eyry/script/rolling/c2/: '{"Branch":"bc5f326ef533a9912676ef55011c179282309a5359770b7bfdd4579873ddddfc"}'
/context/rolling-gvc6eyry/script/rolling/c3/: '{"Branch":"bc5f326ef533a9912676ef55011c179282309a5359770b7bfdd4579873ddddfc"}'
/context/rolling-gvc6eyry/status/: '{"Status":"Instantiating","Reason":"ServerError","Message":"rolling on c2: ConfigMap interrupted/rolling: the server answered 503 Service Unavailable","Operation":"Update","Run":2,"Counts":{"Pending":1,"Retrying":1,"Applied":1}}'
/context/rolling-gvc6eyry/stopflag/: "false"
/context/rolling-znuue7xc/: '"rolling-znuue7xc"'
/context/rolling-znuue7xc/app/instruction/dependency/: '"{\"appdependency\":{\"rolling\":\"go\"}}"'
/context/rolling-znuue7xc/app/instruction/order/: '"{\"apporder\":[\"rolling\"]}"'
/context/rolling-znuue7xc/app/rolling/: '"rolling"'
/context/rolling-znuue7xc/app/rolling/cluster/c1/: '"c1"'
/context/rolling-znuue7xc/app/rolling/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"rolling+ConfigMap\"]}"'
/context/rolling-znuue7xc/app/rolling/cluster/c1/resource/rolling+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/rolling-znuue7xc/767dde8463a099b3fed06f0a8b208758c8df8ac1"}'
/context/rolling-znuue7xc/app/rolling/cluster/c1/resource/rolling+ConfigMap/status/: '{"Status":"Applied"}'
/context/rolling-znuue7xc/app/rolling/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/rolling-znuue7xc/app/rolling/cluster/c2/: '"c2"'
/context/rolling-znuue7xc/app/rolling/cluster/c2/resource/instruction/order/: '"{\"resorder\":[\"rolling+ConfigMap\"]}"'
/context/rolling-znuue7xc/app/rolling/cluster/c2/resource/rolling+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/rolling-znuue7xc/767dde8463a099b3fed06f0a8b208758c8df8ac1"}'
/context/rolling-znuue7xc/app/rolling/cluster/c2/resource/rolling+ConfigMap/status/: '{"Status":"Applied"}'
/context/rolling-znuue7xc/app/rolling/cluster/c2/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/rolling-znuue7xc/app/rolling/cluster/c3/: '"c3"'
/context/rolling-znuue7xc/app/rolling/cluster/c3/resource/instruction/order/: '"{\"resorder\":[\"rolling+ConfigMap\"]}"'
/context/rolling-znuue7xc/app/rolling/cluster/c3/resource/rolling+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/rolling-znuue7xc/767dde8463a099b3fed06f0a8b208758c8df8ac1"}'
/context/rolling-znuue7xc/app/rolling/cluster/c3/resource/rolling+ConfigMap/status/: '{"Status":"Applied"}'
/context/rolling-znuue7xc/app/rolling/cluster/c3/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/rolling-znuue7xc/app/rolling/policy/: '{"CorrectDrift":true}'
/context/rolling-znuue7xc/app/rolling/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":3}}'
/context/rolling-znuue7xc/appindex/rolling/: "true"
/context/rolling-znuue7xc/clusterindex/rolling/cluster/c1/: "true"
/context/rolling-znuue7xc/clusterindex/rolling/cluster/c2/: "true"
/context/rolling-znuue7xc/clusterindex/rolling/cluster/c3/: "true"
/context/rolling-znuue7xc/good/: "true"
/context/rolling-znuue7xc/indexed/: "true"
/context/rolling-znuue7xc/meta/: '{"Project":"","CompositeApp":"rolling","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/rolling-znuue7xc/rollout/rolling/: '{"Step":2,"Total":3,"Admitted":3,"Ready":3,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/rolling-znuue7xc/script/: '{"Script":"e20d148d850f6150b1eb7447aa5fe95d2a6b814145090f7781e1955fc46c2dab","Bundle":"8d7e9a567dc49914d03cbb70d46a73ea3432f689bbe4e0cce8a27daf08c71024","Fleet":"092f51ff577ed2ba463293fc02fbfdfe28ad66cf38e0b9de"}'
/context/rolling-znuue7xc/script/rolling/c1/: '{"Branch":"4678eba9c8d2c5481ff7e685bfcaa7cdcc23bc10be89c6a652df397d385a96fe"}'
/context/rolling-znuue7xc/script/rolling/c2/: '{"Branch":"4678eba9c8d2c5481ff7e685bfcaa7cdcc23bc10be89c6a652df397d385a96fe"}'
/context/rolling-znuue7xc/script/rolling/c3/: '{"Branch":"4678eba9c8d2c5481ff7e685bfcaa7cdcc23bc10be89c6a652df397d385a96fe"}'
/context/rolling-znuue7xc/status/: '{"Status":"Updating","Reason":"Replaced","Message":"replaced by context rolling-gvc6eyry"}'
/context/rolling-znuue7xc/stopflag/: "false"
/context/running-wvr4r3f2/: '"running-wvr4r3f2"'
/context/running-wvr4r3f2/app/instruction/dependency/: '"{\"appdependency\":{\"running\":\"go\"}}"'
/context/running-wvr4r3f2/app/instruction/order/: '"{\"apporder\":[\"running\"]}"'
/context/running-wvr4r3f2/app/running/: '"running"'
/context/running-wvr4r3f2/app/running/cluster/c1/: '"c1"'
/context/running-wvr4r3f2/app/running/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:47.217791957Z","Counts":{"Ready":1}}'
/context/running-wvr4r3f2/app/running/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"running+ConfigMap\"]}"'
/context/running-wvr4r3f2/app/running/cluster/c1/resource/running+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/running-wvr4r3f2/1ac74523dd5e23fba883bda50202906f54d83cfb"}'
/context/running-wvr4r3f2/app/running/cluster/c1/resource/running+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:47.217791957Z"}'
/context/running-wvr4r3f2/app/running/cluster/c1/resource/running+ConfigMap/status/: '{"Status":"Applied"}'
/context/running-wvr4r3f2/app/running/cluster/c1/syncstatus/: '{"Status":"Instantiating","Reason":"Waiting","Message":"running on c1: step post-install: Job interrupted/running-job: 0 of 1 completions","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/running-wvr4r3f2/app/running/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:47.217791957Z","Counts":{"Ready":1}}'
/context/running-wvr4r3f2/app/running/policy/: '{"CorrectDrift":true}'
/context/running-wvr4r3f2/app/running/status/: '{"Status":"Instantiating","Reason":"Waiting","Message":"running on c1: step post-install: Job interrupted/running-job: 0 of 1 completions","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/running-wvr4r3f2/appindex/running/: "true"
/context/running-wvr4r3f2/clusterindex/running/cluster/c1/: "true"
/context/running-wvr4r3f2/indexed/: "true"
/context/running-wvr4r3f2/meta/: '{"Project":"","CompositeApp":"running","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/running-wvr4r3f2/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:47.217791957Z","Counts":{"Ready":1}}'
/context/running-wvr4r3f2/script/: '{"Script":"1d9dd51e24e9e5cdd6e97318c8b2a6efaddbefbb52132f2a1fffd334a4885b87","Bundle":"a47d0f86d0164f2fe3cf06415afe9bbb1a93d211412bc41726cf8e54780b18b0","Fleet":"3f60af93a7b5d22d3463cfec699dd59cc050f07438e0b9de"}'
/context/running-wvr4r3f2/script/running/c1/: '{"Branch":"74cad145d5fcb07ce017e10631c3f5dbbbb3014c99858a114b6c3458128b7cd7"}'
/context/running-wvr4r3f2/status/: '{"Status":"Instantiating","Reason":"Waiting","Message":"running on c1: step post-install: Job interrupted/running-job: 0 of 1 completions","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/running-wvr4r3f2/stopflag/: "false"
/context/triggered-cg2njgop/: '"triggered-cg2njgop"'
/context/triggered-cg2njgop/app/instruction/dependency/: '"{\"appdependency\":{\"triggered\":\"go\"}}"'
/context/triggered-cg2njgop/app/instruction/order/: '"{\"apporder\":[\"triggered\"]}"'
/context/triggered-cg2njgop/app/triggered/: '"triggered"'
/context/triggered-cg2njgop/app/triggered/cluster/c1/: '"c1"'
/context/triggered-cg2njgop/app/triggered/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:52.533646005Z","Counts":{"Ready":1}}'
/context/triggered-cg2njgop/app/triggered/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"triggered+ConfigMap\"]}"'
/context/triggered-cg2njgop/app/triggered/cluster/c1/resource/triggered+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/triggered-cg2njgop/a15f24f841892f18f023f82aed81705e6ba60b41"}'
/context/triggered-cg2njgop/app/triggered/cluster/c1/resource/triggered+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:52.533646005Z"}'
/context/triggered-cg2njgop/app/triggered/cluster/c1/resource/triggered+ConfigMap/status/: '{"Status":"Applied"}'
/context/triggered-cg2njgop/app/triggered/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/triggered-cg2njgop/app/triggered/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:52.533646005Z","Counts":{"Ready":1}}'
/context/triggered-cg2njgop/app/triggered/policy/: '{"CorrectDrift":true}'
/context/triggered-cg2njgop/app/triggered/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/triggered-cg2njgop/appindex/triggered/: "true"
/context/triggered-cg2njgop/clusterindex/triggered/cluster/c1/: "true"
/context/triggered-cg2njgop/good/: "true"
/context/triggered-cg2njgop/indexed/: "true"
/context/triggered-cg2njgop/meta/: '{"Project":"","CompositeApp":"triggered","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"interrupted"}'
/context/triggered-cg2njgop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T11:49:52.533646005Z","Counts":{"Ready":1},"Run":1}'
/context/triggered-cg2njgop/script/: '{"Script":"b76378b3894f2b88d299f530f501c73906cf2c5f69e9ac299416d33b5f1c335d","Bundle":"db21f9e1f7531d3d183a4849665f8e2714874d47442fa8f8760e144b83bad14f","Fleet":"3f60af93a7b5d22d3463cfec699dd59cc050f07438e0b9de"}'
/context/triggered-cg2njgop/script/triggered/c1/: '{"Branch":"0f07f2b4ae10f6d5a20f869bc2f75d29b1fbc63c394e7496e580126fedf69a8c"}'
/context/triggered-cg2njgop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/triggered-cg2njgop/stopflag/: "false"
/mcsync/cluster/changed: c2
/mcsync/cluster/record/c1: '{"Labels":{"joined":"yes"}}'
/mcsync/cluster/record/c2: '{"Labels":{"joined":"yes"}}'
/mcsync/event/1729/request/002: '{"Time":"2026-12-31T11:49:37.315563239Z","Reason":"Accepted","Message":"Install of context 1729, run 1","Revision":1,"Number":2}'
/mcsync/event/deferred-hamjdxsg/plan/001: '{"Time":"2026-12-31T11:50:01.600632727Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"deferred","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/deferred-hamjdxsg/plan/002: '{"Time":"2026-12-31T11:50:01.637854649Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"deferred","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/deferred-hamjdxsg/plan/003: '{"Time":"2026-12-31T11:50:01.722170491Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"deferred","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/deferred-hamjdxsg/plan/004: '{"Time":"2026-12-31T11:50:01.72218269Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"deferred","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/deferred-hamjdxsg/plan/005: '{"Time":"2026-12-31T11:50:01.728455589Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"deferred","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/deferred-hamjdxsg/plan/006: '{"Time":"2026-12-31T11:50:01.728465804Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"deferred","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/deferred-hamjdxsg/plan/007: '{"Time":"2026-12-31T11:50:01.728473215Z","Reason":"RolloutPassed","Message":"1 of 2 clusters are Ready, and 1 deferred","Revision":1,"Path":{"App":"deferred","Cluster":"","Resource":""},"Number":7}'
/mcsync/event/deferred-hamjdxsg/request/002: '{"Time":"2026-12-31T11:50:01.465991216Z","Reason":"Accepted","Message":"Install of context deferred-hamjdxsg, run 1","Revision":1,"Number":2}'
/mcsync/event/failed-rlogmdyb/observed/001: '{"Time":"2026-12-31T11:49:59.422857454Z","Reason":"Drifted","Message":"ConfigMap interrupted/failed-a: someone has deleted it","Warning":true,"Revision":1,"Path":{"App":"failed","Cluster":"c1","Resource":"failed-a+ConfigMap"},"Number":1}'
/mcsync/event/failed-rlogmdyb/observed/002: '{"Time":"2026-12-31T11:49:59.422857454Z","Reason":"Correcting","Message":"it is applied again","Revision":1,"Path":{"App":"failed","Cluster":"c1","Resource":"failed-a+ConfigMap"},"Number":2}'
/mcsync/event/failed-rlogmdyb/observed/003: '{"Time":"2026-12-31T11:50:01.577981981Z","Reason":"Correcting","Message":"it keeps drifting; it is applied again, and then not for 4s","Warning":true,"Revision":1,"Path":{"App":"failed","Cluster":"c1","Resource":"failed-a+ConfigMap"},"Number":3}'
/mcsync/event/failed-rlogmdyb/request/002: '{"Time":"2026-12-31T11:49:58.426477257Z","Reason":"Accepted","Message":"Install of context failed-rlogmdyb, run 1","Revision":1,"Number":2}'
/mcsync/event/failed-rlogmdyb/request/003: '{"Time":"2026-12-31T11:49:58.830975098Z","Reason":"Failed","Message":"run 1 ended: Immutable: failed on c1: ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it","Warning":true,"Revision":1,"Number":3}'
/mcsync/event/finishing-iks4ceu4/plan/001: '{"Time":"2026-12-31T11:49:47.925168202Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/finishing-iks4ceu4/plan/002: '{"Time":"2026-12-31T11:49:47.93328709Z","Reason":"StepStarted","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/finishing-iks4ceu4/plan/003: '{"Time":"2026-12-31T11:49:49.306817156Z","Reason":"StepComplete","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/finishing-iks4ceu4/plan/004: '{"Time":"2026-12-31T11:49:49.306820331Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/finishing-iks4ceu4/plan/005: '{"Time":"2026-12-31T11:49:49.422104696Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/finishing-iks4ceu4/plan/006: '{"Time":"2026-12-31T11:49:49.422109062Z","Reason":"StepStarted","Message":"plan deploy, step post-install","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/finishing-iks4ceu4/plan/007: '{"Time":"2026-12-31T11:49:56.415413964Z","Reason":"StepStarted","Message":"plan deploy, step post-install","Revision":1,"Path":{"App":"finishing","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/finishing-iks4ceu4/request/002: '{"Time":"2026-12-31T11:49:47.74154564Z","Reason":"Accepted","Message":"Install of context finishing-iks4ceu4, run 1","Revision":1,"Number":2}'
/mcsync/event/hooked-dxuqexar/plan/001: '{"Time":"2026-12-31T11:49:50.418247842Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/hooked-dxuqexar/plan/002: '{"Time":"2026-12-31T11:49:50.441327642Z","Reason":"StepStarted","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/hooked-dxuqexar/plan/003: '{"Time":"2026-12-31T11:49:51.864537231Z","Reason":"StepComplete","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/hooked-dxuqexar/plan/004: '{"Time":"2026-12-31T11:49:51.864540435Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/hooked-dxuqexar/plan/005: '{"Time":"2026-12-31T11:49:51.866275618Z","Reason":"StepError","Message":"plan deploy, step apply: ConfigMap interrupted/hooked: the server answered 503 Service Unavailable","Warning":true,"Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/hooked-dxuqexar/plan/006: '{"Time":"2026-12-31T11:49:56.406496708Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/hooked-dxuqexar/plan/007: '{"Time":"2026-12-31T11:49:56.428592657Z","Reason":"StepError","Message":"plan deploy, step apply: ConfigMap interrupted/hooked: the server answered 503 Service Unavailable","Warning":true,"Revision":1,"Path":{"App":"hooked","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/hooked-dxuqexar/request/002: '{"Time":"2026-12-31T11:49:50.253779903Z","Reason":"Accepted","Message":"Install of context hooked-dxuqexar, run 1","Revision":1,"Number":2}'
/mcsync/event/install-krx6eiew/request/002: '{"Time":"2026-12-31T11:49:36.517812784Z","Reason":"Accepted","Message":"Install of context install-krx6eiew, run 1","Revision":1,"Number":2}'
/mcsync/event/joined-2cgcdz5a/request/002: '{"Time":"2026-12-31T11:49:56.742398581Z","Reason":"Accepted","Message":"Install of context joined-2cgcdz5a, run 1","Revision":1,"Number":2}'
/mcsync/event/joined-2cgcdz5a/request/003: '{"Time":"2026-12-31T11:49:57.067605948Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/leaving-vse7p5p5/plan/001: '{"Time":"2026-12-31T11:49:53.859404375Z","Reason":"PlanStarted","Message":"plan uninstall","Revision":1,"Path":{"App":"leaving","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/leaving-vse7p5p5/plan/002: '{"Time":"2026-12-31T11:49:53.859407389Z","Reason":"StepStarted","Message":"plan uninstall, step pre-delete","Revision":1,"Path":{"App":"leaving","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/leaving-vse7p5p5/plan/003: '{"Time":"2026-12-31T11:49:55.372302451Z","Reason":"StepComplete","Message":"plan uninstall, step pre-delete","Revision":1,"Path":{"App":"leaving","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/leaving-vse7p5p5/request/002: '{"Time":"2026-12-31T11:49:53.119993217Z","Reason":"Accepted","Message":"Install of context leaving-vse7p5p5, run 1","Revision":1,"Number":2}'
/mcsync/event/leaving-vse7p5p5/request/003: '{"Time":"2026-12-31T11:49:53.279728007Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/leaving-vse7p5p5/request/004: '{"Time":"2026-12-31T11:49:53.726603785Z","Reason":"Accepted","Message":"Uninstall of context leaving-vse7p5p5, run 2","Revision":1,"Number":4}'
/mcsync/event/offline-mxppnqua/request/002: '{"Time":"2026-12-31T11:50:00.935831053Z","Reason":"Accepted","Message":"Install of context offline-mxppnqua, run 1","Revision":1,"Number":2}'
/mcsync/event/paused-76bsrp7b/plan/001: '{"Time":"2026-12-31T11:49:40.021735821Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/paused-76bsrp7b/plan/002: '{"Time":"2026-12-31T11:49:40.051563352Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/paused-76bsrp7b/plan/003: '{"Time":"2026-12-31T11:49:40.083150482Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/paused-76bsrp7b/plan/004: '{"Time":"2026-12-31T11:49:40.083178033Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/paused-76bsrp7b/plan/005: '{"Time":"2026-12-31T11:49:40.086535339Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/paused-76bsrp7b/plan/006: '{"Time":"2026-12-31T11:49:40.086540407Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/paused-76bsrp7b/plan/007: '{"Time":"2026-12-31T11:49:40.08656258Z","Reason":"RolloutStep","Message":"step 2 of 3 is open","Revision":1,"Path":{"App":"paused","Cluster":"","Resource":""},"Number":7}'
/mcsync/event/paused-76bsrp7b/plan/008: '{"Time":"2026-12-31T11:49:40.121079275Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"paused","Cluster":"c2","Resource":""},"Number":8}'
/mcsync/event/paused-76bsrp7b/plan/009: '{"Time":"2026-12-31T11:49:40.157046455Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"paused","Cluster":"c2","Resource":""},"Number":9}'
/mcsync/event/paused-76bsrp7b/plan/010: '{"Time":"2026-12-31T11:49:40.229461787Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"paused","Cluster":"c2","Resource":""},"Number":10}'
/mcsync/event/paused-76bsrp7b/plan/011: '{"Time":"2026-12-31T11:49:40.229466885Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"paused","Cluster":"c2","Resource":""},"Number":11}'
/mcsync/event/paused-76bsrp7b/plan/012: '{"Time":"2026-12-31T11:49:40.230658812Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"paused","Cluster":"c2","Resource":""},"Number":12}'
/mcsync/event/paused-76bsrp7b/plan/013: '{"Time":"2026-12-31T11:49:40.230665643Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"paused","Cluster":"c2","Resource":""},"Number":13}'
/mcsync/event/paused-76bsrp7b/plan/014: '{"Time":"2026-12-31T11:49:40.230673555Z","Reason":"RolloutStep","Message":"step 3 of 3 is open","Revision":1,"Path":{"App":"paused","Cluster":"","Resource":""},"Number":14}'
/mcsync/event/paused-76bsrp7b/plan/015: '{"Time":"2026-12-31T11:49:40.275085462Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"paused","Cluster":"c3","Resource":""},"Number":15}'
/mcsync/event/paused-76bsrp7b/plan/016: '{"Time":"2026-12-31T11:49:40.293060835Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"paused","Cluster":"c3","Resource":""},"Number":16}'
/mcsync/event/paused-76bsrp7b/plan/017: '{"Time":"2026-12-31T11:49:40.348554985Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"paused","Cluster":"c3","Resource":""},"Number":17}'
/mcsync/event/paused-76bsrp7b/plan/018: '{"Time":"2026-12-31T11:49:40.348559211Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"paused","Cluster":"c3","Resource":""},"Number":18}'
/mcsync/event/paused-76bsrp7b/plan/019: '{"Time":"2026-12-31T11:49:40.348656868Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"paused","Cluster":"c3","Resource":""},"Number":19}'
/mcsync/event/paused-76bsrp7b/plan/020: '{"Time":"2026-12-31T11:49:40.348661986Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"paused","Cluster":"c3","Resource":""},"Number":20}'
/mcsync/event/paused-76bsrp7b/plan/021: '{"Time":"2026-12-31T11:49:40.348665441Z","Reason":"RolloutPassed","Message":"3 of 3 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"paused","Cluster":"","Resource":""},"Number":21}'
/mcsync/event/paused-76bsrp7b/plan/022: '{"Time":"2026-12-31T11:49:40.982911892Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":22}'
/mcsync/event/paused-76bsrp7b/plan/023: '{"Time":"2026-12-31T11:49:41.007363168Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":23}'
/mcsync/event/paused-76bsrp7b/plan/024: '{"Time":"2026-12-31T11:49:41.017925061Z","Reason":"StepError","Message":"plan deploy, step apply: ConfigMap interrupted/paused: the server answered 503 Service Unavailable","Warning":true,"Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":24}'
/mcsync/event/paused-76bsrp7b/plan/025: '{"Time":"2026-12-31T11:49:44.228117145Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":25}'
/mcsync/event/paused-76bsrp7b/plan/026: '{"Time":"2026-12-31T11:49:44.272039087Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":26}'
/mcsync/event/paused-76bsrp7b/plan/027: '{"Time":"2026-12-31T11:49:44.272044535Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":27}'
/mcsync/event/paused-76bsrp7b/plan/028: '{"Time":"2026-12-31T11:49:44.272149693Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":28}'
/mcsync/event/paused-76bsrp7b/plan/029: '{"Time":"2026-12-31T11:49:44.272153279Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"paused","Cluster":"c1","Resource":""},"Number":29}'
/mcsync/event/paused-76bsrp7b/plan/030: '{"Time":"2026-12-31T11:49:44.27216761Z","Reason":"RolloutStep","Message":"step 2 of 3 is open","Revision":2,"Path":{"App":"paused","Cluster":"","Resource":""},"Number":30}'
/mcsync/event/paused-76bsrp7b/request/002: '{"Time":"2026-12-31T11:49:39.836149444Z","Reason":"Accepted","Message":"Install of context paused-76bsrp7b, run 1","Revision":1,"Number":2}'
/mcsync/event/paused-76bsrp7b/request/003: '{"Time":"2026-12-31T11:49:40.348932521Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/paused-76bsrp7b/request/004: '{"Time":"2026-12-31T11:49:40.821464723Z","Reason":"Accepted","Message":"Update of context paused-d2pkdbta, run 2","Revision":2,"Number":4}'
/mcsync/event/paused-76bsrp7b/steer/001: '{"Time":"2026-12-31T11:49:43.966979783Z","Reason":"Paused","Message":"the rollout of paused, at step 1 of 3","Revision":2,"Number":1}'
/mcsync/event/pruning-uczusrde/request/002: '{"Time":"2026-12-31T11:49:38.268981273Z","Reason":"Accepted","Message":"Install of context pruning-uczusrde, run 1","Revision":1,"Number":2}'
/mcsync/event/pruning-uczusrde/request/003: '{"Time":"2026-12-31T11:49:38.515862916Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/pruning-uczusrde/request/004: '{"Time":"2026-12-31T11:49:39.147610183Z","Reason":"Accepted","Message":"Update of context pruning-vi42rec4, run 2","Revision":2,"Number":4}'
/mcsync/event/rolling-znuue7xc/plan/001: '{"Time":"2026-12-31T11:49:41.939837948Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/rolling-znuue7xc/plan/002: '{"Time":"2026-12-31T11:49:41.957831919Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/rolling-znuue7xc/plan/003: '{"Time":"2026-12-31T11:49:42.011283495Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/rolling-znuue7xc/plan/004: '{"Time":"2026-12-31T11:49:42.011289294Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/rolling-znuue7xc/plan/005: '{"Time":"2026-12-31T11:49:42.011390976Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/rolling-znuue7xc/plan/006: '{"Time":"2026-12-31T11:49:42.011395854Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/rolling-znuue7xc/plan/007: '{"Time":"2026-12-31T11:49:42.011404617Z","Reason":"RolloutStep","Message":"step 2 of 3 is open","Revision":1,"Path":{"App":"rolling","Cluster":"","Resource":""},"Number":7}'
/mcsync/event/rolling-znuue7xc/plan/008: '{"Time":"2026-12-31T11:49:42.066197525Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":8}'
/mcsync/event/rolling-znuue7xc/plan/009: '{"Time":"2026-12-31T11:49:42.09828754Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":9}'
/mcsync/event/rolling-znuue7xc/plan/010: '{"Time":"2026-12-31T11:49:42.128827599Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":10}'
/mcsync/event/rolling-znuue7xc/plan/011: '{"Time":"2026-12-31T11:49:42.128832336Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":11}'
/mcsync/event/rolling-znuue7xc/plan/012: '{"Time":"2026-12-31T11:49:42.128925546Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":12}'
/mcsync/event/rolling-znuue7xc/plan/013: '{"Time":"2026-12-31T11:49:42.128930534Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":13}'
/mcsync/event/rolling-znuue7xc/plan/014: '{"Time":"2026-12-31T11:49:42.128937724Z","Reason":"RolloutStep","Message":"step 3 of 3 is open","Revision":1,"Path":{"App":"rolling","Cluster":"","Resource":""},"Number":14}'
/mcsync/event/rolling-znuue7xc/plan/015: '{"Time":"2026-12-31T11:49:42.191327769Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"rolling","Cluster":"c3","Resource":""},"Number":15}'
/mcsync/event/rolling-znuue7xc/plan/016: '{"Time":"2026-12-31T11:49:42.206415901Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"rolling","Cluster":"c3","Resource":""},"Number":16}'
/mcsync/event/rolling-znuue7xc/plan/017: '{"Time":"2026-12-31T11:49:42.239053957Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"rolling","Cluster":"c3","Resource":""},"Number":17}'
/mcsync/event/rolling-znuue7xc/plan/018: '{"Time":"2026-12-31T11:49:42.239058394Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"rolling","Cluster":"c3","Resource":""},"Number":18}'
/mcsync/event/rolling-znuue7xc/plan/019: '{"Time":"2026-12-31T11:49:42.239146486Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"rolling","Cluster":"c3","Resource":""},"Number":19}'
/mcsync/event/rolling-znuue7xc/plan/020: '{"Time":"2026-12-31T11:49:42.239157232Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"rolling","Cluster":"c3","Resource":""},"Number":20}'
/mcsync/event/rolling-znuue7xc/plan/021: '{"Time":"2026-12-31T11:49:42.239161699Z","Reason":"RolloutPassed","Message":"3 of 3 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"rolling","Cluster":"","Resource":""},"Number":21}'
/mcsync/event/rolling-znuue7xc/plan/022: '{"Time":"2026-12-31T11:49:42.992821909Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":22}'
/mcsync/event/rolling-znuue7xc/plan/023: '{"Time":"2026-12-31T11:49:43.034174728Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":23}'
/mcsync/event/rolling-znuue7xc/plan/024: '{"Time":"2026-12-31T11:49:43.102254496Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":24}'
/mcsync/event/rolling-znuue7xc/plan/025: '{"Time":"2026-12-31T11:49:43.102259103Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":25}'
/mcsync/event/rolling-znuue7xc/plan/026: '{"Time":"2026-12-31T11:49:43.102353916Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":26}'
/mcsync/event/rolling-znuue7xc/plan/027: '{"Time":"2026-12-31T11:49:43.10236356Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"rolling","Cluster":"c1","Resource":""},"Number":27}'
/mcsync/event/rolling-znuue7xc/plan/028: '{"Time":"2026-12-31T11:49:43.102373154Z","Reason":"RolloutStep","Message":"step 2 of 3 is open","Revision":2,"Path":{"App":"rolling","Cluster":"","Resource":""},"Number":28}'
/mcsync/event/rolling-znuue7xc/plan/029: '{"Time":"2026-12-31T11:49:43.142425683Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":29}'
/mcsync/event/rolling-znuue7xc/plan/030: '{"Time":"2026-12-31T11:49:43.182912823Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":30}'
/mcsync/event/rolling-znuue7xc/plan/031: '{"Time":"2026-12-31T11:49:43.194595867Z","Reason":"StepError","Message":"plan deploy, step apply: ConfigMap interrupted/rolling: the server answered 503 Service Unavailable","Warning":true,"Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":31}'
/mcsync/event/rolling-znuue7xc/plan/032: '{"Time":"2026-12-31T11:49:56.971316525Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":32}'
/mcsync/event/rolling-znuue7xc/plan/033: '{"Time":"2026-12-31T11:49:57.085080219Z","Reason":"StepError","Message":"plan deploy, step apply: ConfigMap interrupted/rolling: the server answered 503 Service Unavailable","Warning":true,"Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":33}'
/mcsync/event/rolling-znuue7xc/plan/034: '{"Time":"2026-12-31T11:49:59.051066692Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":34}'
/mcsync/event/rolling-znuue7xc/plan/035: '{"Time":"2026-12-31T11:49:59.0959991Z","Reason":"StepError","Message":"plan deploy, step apply: ConfigMap interrupted/rolling: the server answered 503 Service Unavailable","Warning":true,"Revision":2,"Path":{"App":"rolling","Cluster":"c2","Resource":""},"Number":35}'
/mcsync/event/rolling-znuue7xc/request/002: '{"Time":"2026-12-31T11:49:41.800792972Z","Reason":"Accepted","Message":"Install of context rolling-znuue7xc, run 1","Revision":1,"Number":2}'
/mcsync/event/rolling-znuue7xc/request/003: '{"Time":"2026-12-31T11:49:42.239399806Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/rolling-znuue7xc/request/004: '{"Time":"2026-12-31T11:49:42.742639729Z","Reason":"Accepted","Message":"Update of context rolling-gvc6eyry, run 2","Revision":2,"Number":4}'
/mcsync/event/running-wvr4r3f2/plan/001: '{"Time":"2026-12-31T11:49:45.378636428Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/running-wvr4r3f2/plan/002: '{"Time":"2026-12-31T11:49:45.41331141Z","Reason":"StepStarted","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/running-wvr4r3f2/plan/003: '{"Time":"2026-12-31T11:49:46.868043729Z","Reason":"StepComplete","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/running-wvr4r3f2/plan/004: '{"Time":"2026-12-31T11:49:46.868047114Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/running-wvr4r3f2/plan/005: '{"Time":"2026-12-31T11:49:46.909153453Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/running-wvr4r3f2/plan/006: '{"Time":"2026-12-31T11:49:46.909157479Z","Reason":"StepStarted","Message":"plan deploy, step post-install","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/running-wvr4r3f2/plan/007: '{"Time":"2026-12-31T11:49:56.353929523Z","Reason":"StepStarted","Message":"plan deploy, step post-install","Revision":1,"Path":{"App":"running","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/running-wvr4r3f2/request/002: '{"Time":"2026-12-31T11:49:45.183054103Z","Reason":"Accepted","Message":"Install of context running-wvr4r3f2, run 1","Revision":1,"Number":2}'
/mcsync/event/triggered-cg2njgop/plan/001: '{"Time":"2026-12-31T11:49:52.444005595Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/triggered-cg2njgop/plan/002: '{"Time":"2026-12-31T11:49:52.456900387Z","Reason":"StepStarted","Message":"plan deploy, step deploy/apply-templates","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/triggered-cg2njgop/plan/003: '{"Time":"2026-12-31T11:49:52.476161278Z","Reason":"StepComplete","Message":"plan deploy, step deploy/apply-templates","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/triggered-cg2njgop/plan/004: '{"Time":"2026-12-31T11:49:52.476166947Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/triggered-cg2njgop/plan/005: '{"Time":"2026-12-31T11:49:52.806602876Z","Reason":"PlanStarted","Message":"plan backup","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/triggered-cg2njgop/plan/006: '{"Time":"2026-12-31T11:49:52.806605009Z","Reason":"StepStarted","Message":"plan backup, step run-job","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/triggered-cg2njgop/plan/007: '{"Time":"2026-12-31T11:49:56.406320824Z","Reason":"StepStarted","Message":"plan backup, step run-job","Revision":1,"Path":{"App":"triggered","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/triggered-cg2njgop/request/002: '{"Time":"2026-12-31T11:49:52.366731155Z","Reason":"Accepted","Message":"Install of context triggered-cg2njgop, run 1","Revision":1,"Number":2}'
/mcsync/event/triggered-cg2njgop/request/003: '{"Time":"2026-12-31T11:49:52.476345094Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/triggered-cg2njgop/steer/001: '{"Time":"2026-12-31T11:49:52.742463588Z","Reason":"Triggered","Message":"plan backup, on c1","Revision":1,"Path":{"App":"triggered","Cluster":"","Resource":""},"Number":1}'
/mcsync/format: '{"Version":1,"Store":"5g77oa2b"}'
/mcsync/inventory/1729/c1/: '{"Intent":"apply 1729","Open":true,"Settles":"2026-12-31T11:50:01.734649597Z"}'
/mcsync/inventory/1729/c1//ConfigMap/interrupted/theirs-a: '{"Version":"v1","App":"theirs","Resource":"theirs-a+ConfigMap","Order":1}'
/mcsync/inventory/1729/c1//ConfigMap/interrupted/theirs-b: '{"Version":"v1","App":"theirs","Resource":"theirs-b+ConfigMap","Order":0,"UID":"9015540b-0187-4445-8651-3795f09f3901","Hash":"d96fce82d48e5cebc42fd0b0660994a57f0b8681185906ce77148048c752571b","ResourceVersion":"667","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/deferred-hamjdxsg/c1/: '{"Intent":"apply deferred-hamjdxsg"}'
/mcsync/inventory/deferred-hamjdxsg/c1//ConfigMap/interrupted/deferred: '{"Version":"v1","App":"deferred","Resource":"deferred+ConfigMap","Order":0,"UID":"bc80928b-a53a-4049-ac29-f63608a3c6c8","Hash":"13617b024357e8500e6264faa9104feeebaf4b33ea7b8cd302ac4a08ce155a96","ResourceVersion":"761","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/failed-rlogmdyb/c1/: '{"Intent":"apply failed-rlogmdyb","Open":true,"Settles":"2026-12-31T11:50:08.305113738Z"}'
/mcsync/inventory/failed-rlogmdyb/c1//ConfigMap/interrupted/failed-a: '{"Version":"v1","App":"failed","Resource":"failed-a+ConfigMap","Order":0,"Hash":"a3ed96a2d14cfc1e384baa0a22cbc3f69a5e9eea9caf803fd62e34394a132c39","ResourceVersion":"755","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/finishing-iks4ceu4/c1/: '{"Intent":"apply finishing-iks4ceu4","Open":true}'
/mcsync/inventory/finishing-iks4ceu4/c1//ConfigMap/interrupted/finishing: '{"Version":"v1","App":"finishing","Resource":"finishing+ConfigMap","Order":0,"UID":"2242985b-f9e3-4ac2-af28-62e6b0ecdb8e","Hash":"15660048876c597380f805164ff2af605ee57b20460ca868fd593f80e40c7de7","ResourceVersion":"713","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/finishing-iks4ceu4/c1/batch/Job/interrupted/finishing-job: '{"Version":"v1","App":"finishing","Resource":"finishing-job+Job","Order":-1,"Lasting":true,"UID":"849d97fb-e80e-42df-b7f9-23e4e0e695f7","Hash":"98be7794a05bc8b835b5a8adf46502667d463dc84a4e60ff3dc2c7cfc08fcbf2","ResourceVersion":"714","Fields":"{\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{},\"f:helm.sh/hook-delete-policy\":{}}},\"f:spec\":{\"f:template\":{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"main\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:name\":{}}},\"f:restartPolicy\":{},\"f:schedulingGates\":{\"k:{\\\"name\\\":\\\"example.com/test\\\"}\":{\".\":{},\"f:name\":{}}}}}}}","Values":"f0ef969ca0cd6bfacd78d8960950e7ed"}'
/mcsync/inventory/hooked-dxuqexar/c1/: '{"Intent":"apply hooked-dxuqexar","Open":true,"Settles":"2026-12-31T11:50:07.812790801Z"}'
/mcsync/inventory/hooked-dxuqexar/c1//ConfigMap/interrupted/hooked: '{"Version":"v1","App":"hooked","Resource":"hooked+ConfigMap","Order":0}'
/mcsync/inventory/install-krx6eiew/c1/: '{"Intent":"apply install-krx6eiew","Open":true,"Settles":"2026-12-31T11:50:06.99686281Z"}'
/mcsync/inventory/install-krx6eiew/c1//ConfigMap/interrupted/install-a: '{"Version":"v1","App":"install","Resource":"install-a+ConfigMap","Order":0,"Hash":"ec70b11a4ccf90a744b71842064e0ac2f81c3f38b290c2e0129a55dc0a8e5840","ResourceVersion":"664","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/install-krx6eiew/c1//ConfigMap/interrupted/install-b: '{"Version":"v1","App":"install","Resource":"install-b+ConfigMap","Order":1}'
/mcsync/inventory/install-krx6eiew/c2/: '{"Intent":"apply install-krx6eiew"}'
/mcsync/inventory/install-krx6eiew/c2//ConfigMap/interrupted/install-a: '{"Version":"v1","App":"install","Resource":"install-a+ConfigMap","Order":0,"UID":"589122f4-9f0d-403b-82e3-03da85cb72f0","Hash":"ec70b11a4ccf90a744b71842064e0ac2f81c3f38b290c2e0129a55dc0a8e5840","ResourceVersion":"666","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/install-krx6eiew/c2//ConfigMap/interrupted/install-b: '{"Version":"v1","App":"install","Resource":"install-b+ConfigMap","Order":1,"UID":"b3df097d-ca26-4b5d-89af-ada9e0eda861","Hash":"1253a1d058cda120239574ff2c1b967a99dfd3af506c40db2da0d2af14d0d3a6","ResourceVersion":"665","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/joined-2cgcdz5a/c1/: '{"Intent":"apply joined-2cgcdz5a"}'
/mcsync/inventory/joined-2cgcdz5a/c1//ConfigMap/interrupted/joined-a: '{"Version":"v1","App":"joined","Resource":"joined-a+ConfigMap","Order":0,"UID":"b5c28b5b-466d-4aeb-ac26-02c76a2d132e","Hash":"054da0f58dbc7853ddb5b79585255078cd66f269eca97f90dbd0c41eb919403c","ResourceVersion":"752","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/joined-2cgcdz5a/c1//ConfigMap/interrupted/joined-b: '{"Version":"v1","App":"joined","Resource":"joined-b+ConfigMap","Order":1,"UID":"adf0d0b5-46a6-43c9-bcf9-40171cdb7053","Hash":"6f01afaf88392ebe1e671d916421d61fede6996fd04aabfbc3b3d91a5877de79","ResourceVersion":"751","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/joined-2cgcdz5a/c2/: '{"Intent":"apply joined-2cgcdz5a","Open":true,"Settles":"2026-12-31T11:50:08.473132464Z"}'
/mcsync/inventory/joined-2cgcdz5a/c2//ConfigMap/interrupted/joined-a: '{"Version":"v1","App":"joined","Resource":"joined-a+ConfigMap","Order":0,"UID":"861b167f-8076-4ccb-935b-3dda409dd40a","Hash":"054da0f58dbc7853ddb5b79585255078cd66f269eca97f90dbd0c41eb919403c","ResourceVersion":"753","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/joined-2cgcdz5a/c2//ConfigMap/interrupted/joined-b: '{"Version":"v1","App":"joined","Resource":"joined-b+ConfigMap","Order":1}'
/mcsync/inventory/leaving-vse7p5p5/c1/: '{"Intent":"uninstall","Open":true,"Settles":"2026-12-31T11:50:05.689249758Z"}'
/mcsync/inventory/leaving-vse7p5p5/c1//ConfigMap/interrupted/leaving-a: '{"Version":"v1","App":"leaving","Resource":"leaving-a+ConfigMap","Order":0,"UID":"69071d3b-b284-47bf-a43e-365fb43fd07c","Hash":"4557b06fa577f2ef90392a8fed9da969de325f75796e688b2ff1bcd5cf6c6a47","ResourceVersion":"736","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/offline-mxppnqua/c1/: '{"Intent":"apply offline-mxppnqua"}'
/mcsync/inventory/offline-mxppnqua/c1//ConfigMap/interrupted/offline: '{"Version":"v1","App":"offline","Resource":"offline+ConfigMap","Order":0,"UID":"8f4cb1e2-fad7-4aa6-99b5-40287ca331f9","Hash":"29883f5d38500a5b289f74bc6b7eea7b45a95917bc2bebe5dda5d878b66b1e53","ResourceVersion":"760","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/paused-76bsrp7b/c1/: '{"Intent":"apply paused-d2pkdbta","Settles":"2026-12-31T11:49:49.178116909Z"}'
/mcsync/inventory/paused-76bsrp7b/c1//ConfigMap/interrupted/paused: '{"Version":"v1","App":"paused","Resource":"paused+ConfigMap","Order":0,"UID":"a92a2166-ce4d-4c3a-838f-6f317606472d","Hash":"429601482b17721094df6e5f5517d0c6ef396d50e05adacd5c675f00e0b6de08","ResourceVersion":"680","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/paused-76bsrp7b/c2/: '{"Intent":"apply paused-76bsrp7b"}'
/mcsync/inventory/paused-76bsrp7b/c2//ConfigMap/interrupted/paused: '{"Version":"v1","App":"paused","Resource":"paused+ConfigMap","Order":0,"UID":"c49ad3d6-382e-4fcc-ac40-e2e97f9d9c07","Hash":"ad85d9582db09d355a48cab47d639a5e509be3ddf1b11ec1fc8d39065f7b14b7","ResourceVersion":"674","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/paused-76bsrp7b/c3/: '{"Intent":"apply paused-76bsrp7b"}'
/mcsync/inventory/paused-76bsrp7b/c3//ConfigMap/interrupted/paused: '{"Version":"v1","App":"paused","Resource":"paused+ConfigMap","Order":0,"UID":"c519b092-34f2-489c-a7cc-4cfc3f01f442","Hash":"ad85d9582db09d355a48cab47d639a5e509be3ddf1b11ec1fc8d39065f7b14b7","ResourceVersion":"675","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/pruning-uczusrde/c1/: '{"Intent":"apply pruning-vi42rec4","Open":true,"Settles":"2026-12-31T11:50:07.728751693Z"}'
/mcsync/inventory/pruning-uczusrde/c1//ConfigMap/interrupted/pruning-a: '{"Version":"v1","App":"pruning","Resource":"pruning-a+ConfigMap","Order":0,"Hash":"5b0b2d8ca24e3342d32181dde5f5c465fa8142a22727ff62e1f75da330079a30","ResourceVersion":"672","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/pruning-uczusrde/c1//ConfigMap/interrupted/pruning-b: '{"Version":"v1","App":"pruning","Resource":"pruning-b+ConfigMap","Order":1,"Hash":"f89861193325b6ca1ed536860fcbc32f3957aa6ac1516daa28424dcc3df1f77a","ResourceVersion":"668","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/rolling-znuue7xc/c1/: '{"Intent":"apply rolling-gvc6eyry"}'
/mcsync/inventory/rolling-znuue7xc/c1//ConfigMap/interrupted/rolling: '{"Version":"v1","App":"rolling","Resource":"rolling+ConfigMap","Order":0,"UID":"8dd8de5f-111a-4aeb-bf26-62bf125c5726","Hash":"9cae1bb967a664e1d11135ac77851a94a68fa1d0d58d2944bf5629feb4dfc9e3","ResourceVersion":"679","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/rolling-znuue7xc/c2/: '{"Intent":"apply rolling-gvc6eyry","Open":true,"Settles":"2026-12-31T11:50:07.91883134Z"}'
/mcsync/inventory/rolling-znuue7xc/c2//ConfigMap/interrupted/rolling: '{"Version":"v1","App":"rolling","Resource":"rolling+ConfigMap","Order":0,"Hash":"767dde8463a099b3fed06f0a8b208758c8df8ac19f9a47009600aeb9c293f94b","ResourceVersion":"677","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/rolling-znuue7xc/c3/: '{"Intent":"apply rolling-znuue7xc"}'
/mcsync/inventory/rolling-znuue7xc/c3//ConfigMap/interrupted/rolling: '{"Version":"v1","App":"rolling","Resource":"rolling+ConfigMap","Order":0,"UID":"7f5c70f5-9554-41ac-ae4f-2ae5e86693ac","Hash":"767dde8463a099b3fed06f0a8b208758c8df8ac19f9a47009600aeb9c293f94b","ResourceVersion":"678","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/running-wvr4r3f2/c1/: '{"Intent":"apply running-wvr4r3f2","Open":true}'
/mcsync/inventory/running-wvr4r3f2/c1//ConfigMap/interrupted/running: '{"Version":"v1","App":"running","Resource":"running+ConfigMap","Order":0,"UID":"63371080-133b-4392-a82c-c99cfcaa2c48","Hash":"1ac74523dd5e23fba883bda50202906f54d83cfb43a2436102eccab396f94a4c","ResourceVersion":"692","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/running-wvr4r3f2/c1/batch/Job/interrupted/running-job: '{"Version":"v1","App":"running","Resource":"running-job+Job","Order":-1,"Lasting":true,"UID":"ba2b56ac-ff52-4020-83d9-df142e0f0a7a","Hash":"0190e082df19b36c0a27f5dc360fde7f99b636e1f06cc8cddac7a32689a6d401","ResourceVersion":"695","Fields":"{\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{},\"f:helm.sh/hook-delete-policy\":{}}},\"f:spec\":{\"f:template\":{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"main\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:name\":{}}},\"f:restartPolicy\":{},\"f:schedulingGates\":{\"k:{\\\"name\\\":\\\"example.com/test\\\"}\":{\".\":{},\"f:name\":{}}}}}}}","Values":"f0ef969ca0cd6bfacd78d8960950e7ed"}'
/mcsync/inventory/triggered-cg2njgop/c1/: '{"Intent":"apply triggered-cg2njgop","Open":true}'
/mcsync/inventory/triggered-cg2njgop/c1//ConfigMap/interrupted/triggered: '{"Version":"v1","App":"triggered","Resource":"triggered+ConfigMap","Order":0,"UID":"69ea2ce3-9e1a-4bea-bf97-1f2fada1ad05","Hash":"a15f24f841892f18f023f82aed81705e6ba60b414660ba71b06380c47dc83baa","ResourceVersion":"730","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/triggered-cg2njgop/c1/batch/Job/interrupted/triggered-job: '{"Version":"v1","App":"triggered","Resource":"triggered-job+Job","Order":-1,"Lasting":true,"UID":"4c45b31b-8c78-45dd-9ecf-36c8db1f0bdd","Hash":"1212aba60d6479499a74757f51b8f1216114ac1852f5b945611623a15176a92d","ResourceVersion":"731","Fields":"{\"f:spec\":{\"f:template\":{\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"main\\\"}\":{\".\":{},\"f:command\":{},\"f:image\":{},\"f:name\":{}}},\"f:restartPolicy\":{},\"f:schedulingGates\":{\"k:{\\\"name\\\":\\\"example.com/test\\\"}\":{\".\":{},\"f:name\":{}}}}}}}","Values":"e10103d0fe4e60692487ae7d0a442dd9"}'
/mcsync/key/9f5ed0e4: !!binary IXNlYWxlZDp2MTo5ZjVlZDBlNDqw3ZuSga6IGgwgSsr8yRWJtbEpJkhC2J8V+FRl
/mcsync/lineage/1729: '{"ID":"1729","Head":{"Number":1,"Context":"1729","Created":"2026-12-31T11:49:37.315510981Z"},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:37.315510981Z"},"Account":{"Namespace":"interrupted"}}'
/mcsync/lineage/deferred-hamjdxsg: '{"ID":"deferred-hamjdxsg","Name":"deferred","Head":{"Number":1,"Context":"deferred-hamjdxsg","Created":"2026-12-31T11:50:01.465286329Z","Digest":"d2cbbc5b9f8d33f5b9bfa4fd4e04942ba338eccf"},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:50:01.465286329Z"}}'
/mcsync/lineage/failed-rlogmdyb: '{"ID":"failed-rlogmdyb","Name":"failed","Head":{"Number":1,"Context":"failed-rlogmdyb","Created":"2026-12-31T11:49:58.426415083Z","Digest":"76d5878bd294a5ab6e00470afdf4f6d88869cbeb","Outcome":{"Status":"Failed","Reason":"Immutable","Message":"failed on c1: ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it","Operation":"Install","Run":1,"Counts":{"Applied":1,"Failed":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:59.423014279Z","Repair":[{"App":"failed","Cluster":"c1","Resource":"failed-a+ConfigMap"}],"Reopened":true}}'
/mcsync/lineage/finishing-iks4ceu4: '{"ID":"finishing-iks4ceu4","Name":"finishing","Head":{"Number":1,"Context":"finishing-iks4ceu4","Created":"2026-12-31T11:49:47.741479771Z","Digest":"ab5b5bcd7318d646f7c6792b7253e297df7182b1","Amended":1},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:47.741479771Z"}}'
/mcsync/lineage/hooked-dxuqexar: '{"ID":"hooked-dxuqexar","Name":"hooked","Head":{"Number":1,"Context":"hooked-dxuqexar","Created":"2026-12-31T11:49:50.247660544Z","Digest":"12f323d545079d441155644066f7eae286460116","Amended":1},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:50.247660544Z"}}'
/mcsync/lineage/install-krx6eiew: '{"ID":"install-krx6eiew","Name":"install","Head":{"Number":1,"Context":"install-krx6eiew","Created":"2026-12-31T11:49:36.509898012Z","Digest":"f487aaad5499fb5139ddef736e5c381192d15f46","Amended":2},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:36.509898012Z"}}'
/mcsync/lineage/joined-2cgcdz5a: '{"ID":"joined-2cgcdz5a","Name":"joined","Head":{"Number":1,"Context":"joined-2cgcdz5a","Created":"2026-12-31T11:49:56.74231103Z","Digest":"94e7fdc0448146c6e3409e2b95159f20f4c44021","Amended":2,"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:57.632631073Z","Reopened":true}}'
/mcsync/lineage/leaving-vse7p5p5: '{"ID":"leaving-vse7p5p5","Name":"leaving","Head":{"Number":1,"Context":"leaving-vse7p5p5","Created":"2026-12-31T11:49:53.119905526Z","Digest":"de52618ec6b460debc28a288ea50c0b806476cf6","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Uninstall","Accepted":"2026-12-31T11:49:53.726547952Z"}}'
/mcsync/lineage/offline-mxppnqua: '{"ID":"offline-mxppnqua","Name":"offline","Head":{"Number":1,"Context":"offline-mxppnqua","Created":"2026-12-31T11:50:00.935738975Z","Digest":"4f12f9a4677a42beb24b794297c05a088965e27b"},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:50:00.935738975Z"}}'
/mcsync/lineage/paused-76bsrp7b: '{"ID":"paused-76bsrp7b","Name":"paused","Head":{"Number":2,"Context":"paused-d2pkdbta","Created":"2026-12-31T11:49:40.821360387Z","Digest":"f0e8b6f9c4198a8780729d328213bf0a6a658bd0","Amended":2,"Steering":{"paused":{"Paused":true}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T11:49:40.821360387Z"},"Steered":1,"Replaced":"paused-76bsrp7b"}'
/mcsync/lineage/pruning-uczusrde: '{"ID":"pruning-uczusrde","Name":"pruning","Head":{"Number":2,"Context":"pruning-vi42rec4","Created":"2026-12-31T11:49:39.147515852Z","Digest":"760fb2d06d1c791c2cd638965b30b609103691cd","Amended":1},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T11:49:39.147515852Z"},"Replaced":"pruning-uczusrde"}'
/mcsync/lineage/rolling-znuue7xc: '{"ID":"rolling-znuue7xc","Name":"rolling","Head":{"Number":2,"Context":"rolling-gvc6eyry","Created":"2026-12-31T11:49:42.74254035Z","Digest":"ffee4ef0ddf828dab13856adc2bf75e077080747","Amended":2},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T11:49:42.74254035Z"},"Replaced":"rolling-znuue7xc"}'
/mcsync/lineage/running-wvr4r3f2: '{"ID":"running-wvr4r3f2","Name":"running","Head":{"Number":1,"Context":"running-wvr4r3f2","Created":"2026-12-31T11:49:45.182962436Z","Digest":"a0f00c32bcc990b6de28803bbc43892a7de1fbb3","Amended":1},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:45.182962436Z"}}'
/mcsync/lineage/triggered-cg2njgop: '{"ID":"triggered-cg2njgop","Name":"triggered","Head":{"Number":1,"Context":"triggered-cg2njgop","Created":"2026-12-31T11:49:52.366605025Z","Digest":"05f43944d07a20c7ef4bd8319e03945bd56fac19","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:52.74251175Z","Reopened":true},"Steered":1}'
/mcsync/manifest/deferred-hamjdxsg/13617b024357e8500e6264faa9104feeebaf4b33: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"deferred"}}'
/mcsync/manifest/deferred-hamjdxsg/blob/0e6a2a0f098288d7b1c5ae10942e25b8d1405290a4d2ea1cfd0b7e6eb4194e7a: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDr6P/3NtI7YD3QEuvuCZiC1/ilOJjyM6AQrxKxt49vVNE
    KaQFTyBEl+o/MVzjdAuzJEO1Ixekruk9LRyQS9IX298FIdYPhMZ9TMhmjRmNoPgJP+y9o5
    jE4iTaTQj0VcUBE0m5500VV8raKrRTSvfnq89QxS21Iw5UOot/zvH31uUzD8GV+pKd4WoN
    BU2/RyjAsyliouFIoSqN0sNx7W6D7hjLMJJycIX/RoI99RML65RSAehxl6pL5tCamD7Yjg
    7RoL8Lb7DNeYoj/bpHL4YOSQ3/jXVIJ1jOy5xChEZ9VcRN1z4d4Krv+fFF4QmOx6G+YnMN
    pazCSGH5HKLIF4yYotYyCY5yRK/tdv1DK8zg59Ag==
/mcsync/manifest/deferred-hamjdxsg/blob/5197b2b0ced6011e28b8b1d402c4874948fcec4d965b9adf183695b0bab9df8e: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqqMPjiZ8a8dwSix6soRYxRQ60FnDCoMeXXhwz8T43hMK
    B3B3RHVyYTsOBjoiHaY9oj8TJJE0n2gWjxF8X/C972S5kLnUHJTLU5Ok0/hX7uInlUVWZS
    1d9HFbMixv6bYJ+tZx+46Bp7U27b3uIBrdSj2MxN245kL9KmysMX
/mcsync/manifest/deferred-hamjdxsg/blob/abc3bf5b2d79189d29cc374e8fc35912bf15bb404d03e6d0ab250b00f8eba8c0: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrSxkvgznqc5tOPhuyMKAUEE+ddFYNT+nTWjSkbtF/+gu
    RZ3utXDtZnRzVOne17QXQPhhnrnarm3aOLHYQaMBr+p5bHM6Qw2NZQyAsf+zxqeE6y7hJN
    8mnYkkaKCdsqK/tDooTfDLO3TQQCr5w9+TlwWSUovDwlCGHbw4Ss5/AgOIi5S/tU/ESwuh
    V7lBa5hTTahuFGPMs76fG6g8z0HAQE3yz9Ds06qhaFiicJyMaZK+DmMJBv2yTdDtLh1Shp
/mcsync/manifest/deferred-hamjdxsg/blob/eeb47eda4f7f07e9246b8e6b72917dc7455ff0420ef40125b97c06079ea57384: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrOyWAgyfM6fPDo24I1qAAguQS88I5tqbSup65Oj3YxaM
    sQIN5JIPHHtPO/zlYRkhjvw7h5+4ySqEeu/A+yeS1BjKbKFuTzUMIyOUQxLFHmAM0PzQId
    UwHTNPOR0AKn74NFvdVPLnchZ32y45aKrKu+vdapeDG+SdB+z8GHFwTfcS5I6ryNFEEluu
    svMgj59Z4Dldmiv3VmN/rvN/RmYj5Rb9+EPWL8EeI7BDvqZvMbnd5VOcKTP5p5zqWvVKe+
    GTeNfkYW48I1ZuezXSa9/HSb2iKNcAdMdUdUeBHgjG3jEcl/xb9vHxALmFob84jHCf1Ekp
    dc75uRPdeVAUY7
/mcsync/manifest/deferred-hamjdxsg/blob/f3103dac69125ad472873291178bc284acf18564f84a657d098a042e40f30b3b: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqGSwQkWdW6FuE4VvOSxjJekGSsS4ZL63ywL8KCDuztGj
    qgWtMSQaVHlanZJPou5SoAXj7ZHlPgzrCm0oH5dMoYR3mowuUgX3bcdM7CIYoaL8lNJUle
    Pm1q6DhdUio6mFgervBkQSQbZ3Dmz2Ya0CWHEox1TBIPUHQwlr9taNUTLwx8RjMCxiYal1
    //rNaxbOEOXvY01ROZXk6qH8M1YdEpCMOdQZpR39IVfsvw+t5G6xXspuv95GLoxFyQ0YNd
    Y1zVAV2bij5+2wsypVjZKQ/1xkwX
/mcsync/manifest/failed-rlogmdyb/a3ed96a2d14cfc1e384baa0a22cbc3f69a5e9eea: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"failed-a"}}'
/mcsync/manifest/failed-rlogmdyb/bbc7318d99e6b2bf9ee14d4b96debb8fd9c21673: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"failed-b"}}'
/mcsync/manifest/failed-rlogmdyb/blob/5560b8bed60d3096fdf8b3e2f7ea94abed6d68c51f9451821f4bfb7fc05f7518: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqkAK7srnnQPxvCl122K7QOPDfDc/sSz48yFdH5hnojIx
    qtX+8iECWJ06XzGWqnEbXrIFv7gjzqJvhAmv7iQuWMNzhYd/VP2xylbUMixFam26aVhrC0
    w4P0BGs5eE/A7HBgg+dz6WchMfxSHP8S+Q+jDR2a/iflVrDajUSIsi8IpbC1I4+Lr1OqQA
    A/u78OVuD1qevqHcDdzPzMrbRYMqs=
/mcsync/manifest/failed-rlogmdyb/blob/14480cc8abeaf5152d4a08b15843d4471fa90d0c324f8dbcbeba7ff97d96f9f6: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDp/4gvJBQzCZt4PExy4Su5YNkkRPxndPIraEt3ExdM6Bs
    11GqcOr9+VsFoMNS9CmO+R7bQMRWxYILMBj3uysrusvNMm22mrcZUTXUCuoWHAvH1gkvsI
    bZje6jEw/i/jf0JvSm89Cjesb19CHcE24k7j1cJU0h0vJY+Got/7upfy3afChbTPcdzStN
    3YdHzVNakVRq1V8R7iWjO2VdYvmb2ESC/02MCZkpxvn3+IGUZ0Z9YZK90XKvJo9/EuNz9k
    ArIePwOgZj5h4cQulkPDNXViqk0dlKMi6MNYJgi6rgp5Anfi1pgQBkmBoc6drdezWV5tp9
    YDJB9lqbc4CEis726jFlJSQgy2lIZU4MYBcS8=
/mcsync/manifest/failed-rlogmdyb/blob/c04c9a23f3b439e253f06bf02636f3cff0076526d6d27fd95c20bf15d931c549: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDq1DeTJ+l3xDSLw1Rpop33QbvWom4dVYBiT6e5G5CFU3L
    IZwExFBVT9KFIXp2wGeM4DFo7yGiWx8zDGc0DpOJGWZ6aqzN4APQyfsQpYOQpNXmi9EHlK
    8998sEvmenoua0XQFjbUsjJnEHtmnGTiM152+r3/yg2htsSIk59r62g3zBXOZfhYEw==
/mcsync/manifest/failed-rlogmdyb/blob/ce72d3ab12f59edcb2ac6721abc432e9477e0afbf49cc42647a585e504422f3b: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDp1ZY1A2tmDMumzgWeUMJnFNPyARvahkJnd6iANH2PURL
    ct0qotETtIJHq8sPRfIJRJ3vJyDOmF/2h4P3qKG4j6pyt4rQX/UzvsLpeFePLDeel5E/Q9
    x5VGckGjrd4gBoRtQ9VNjOzCs2vrfKHqg4pLLTFqqczHGZ6l+lz0k1ZSIeOJyf0/E8AOX7
    OrhHrAPzBVZaz994qyogAh+ELAObww6HPvEPOjRA==
/mcsync/manifest/failed-rlogmdyb/blob/e9b41a89f09d52c6a75f42e86e32313fb539c1c02f006d75e16b1c73fcd7833b: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqRT3KTfvSP1gKJ1iZMUgSwdf0pyZn9L/YFYIU4X2yDC1
    +iqwA0DfvJ5117CfM0bbBYWq33/tSvySSYoGPFzR034X36RMhyYaw7NdALbAnOk+5kPVLd
    EM/uqQkYpXyNsaTq6uKnvU69+KSvS4sZI5S5KgyA41jLHQIQaH1mtyUHbco+fG2Ii370Ds
    Ywd2Ziu8c5esGjhjpbzzrqp8tc1Eiz+A/vjDhAhl4AFgbAYVBi77wahr24d7SxxP+Es/1e
    N1o5fBpljpy49ff0h0JRHTZGyaPl+FyUfiL2Le8MQZpMaXq5gge2A24TiSNjJhsK2N4j5z
    /5b6DRMbmi5D3a8E9Ul+JAYw==
/mcsync/manifest/finishing-iks4ceu4/15660048876c597380f805164ff2af605ee57b20: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"finishing"}}'
/mcsync/manifest/finishing-iks4ceu4/blob/9a217c82cf5dae5a4d3b780e1f2b7a6436569e1754fd8925f1430069a89ca3a1: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrAfpPB/sJh0sCF6mPzSj9uluxu1rub797CSfdsLcCsdG
    h5lmdoxXLkPukUV7EqHZNpNVm84yI6wLCd5niB0ycFVZqDAEnDPDKUUMLHOzvLVoXdjqlq
    4L0PsxPuZvusiJXcAHAlc8cwh3vwZjoIT98xKjlRL3x/3jBmxRJlrFlZYN+/ijcBU4vtiK
    AyOTCJFUlsmD/jX4OmAQn2OxxsJp5GnzSqzzWAXwmTRFG7qkMR5Lui7KG5JP0SXCekOFDQ
    7th8UJ9XJ1KvftJUGzEfXZdFl5D4gAvnOAQZ6TqbhHb0bd4X8kegBDqwhxz6D9W22K3saT
    wsozW+E3gmU1F822mnW0+wXgs+aznMUrtvy78v4HSh7QmKrSG/t+cC+VHj+IxVHhhdcYzy
    rJPbRPoDikMUmcI2I+w9rgkgQev1+WI+i3nd3MqpzvObkG1I+y7HzUFNjQ==
/mcsync/manifest/finishing-iks4ceu4/blob/38ceaccabd418a05061b1d53501a73ecc33244a45d40c055c9dec26fff0776b4: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqa2shCZRGDNqEVW/16jA91HklAzL9vm1FN0C+8tmc0aR
    ckq0DMjnZaD+XX6Bak7XJbzdTz+DUxC60k1gO1BTyGaqNUoxP+IpZSjB8ZR63GEAOaNjHS
    3GwDgk64Tkfr9Wp3rwy0rrCZNVx9ReOpeVBXjXNNzTHtLo0rpl45VOkBpsu4XAAgwkv4cD
    yJsiG2D+FHS/l9k606GNFKuk+c1C/CCcFs
/mcsync/manifest/finishing-iks4ceu4/blob/98cafba9617384399c4238dba45a4af4c5f249a8ca8a700c7b70e9f30d487b80: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpwqoDFW9U11sI3oA0KGXFcUyKN7ZienIk5LSUTkKmkbI
    E2h77kF7ZDbIa6rw5ogu/5KAL4WzXIAt/N2VumYbGI7XCPa+jzZUIby/Ea5Nu+SVizcCtx
    680P0ABLfhGl2pHxjRyVAbnBWri7rO31dhRuMn/m+JE2PytRRy2SDNQm+CDeLfXeAJtPCf
    0nWZKHB9ZpN1NIYz+eGV1QDkmIFiSq/w40+l5J
/mcsync/manifest/finishing-iks4ceu4/blob/3844ba20d634a8749ea00919cebc82aa1332544dfb3639410d71c5351f03b71d: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpIS3ywW5YyJyCAY0CeWMg0PBJAW9R0jwoU+RG5rIqK2/
    oXEEluc/+/E4hcSc7hOVSjD62ABss1rk52tUJSIactKK+PkO7xxDYnkFhVqt043ZekZoEB
    2DYOnexE9BZN7a5AiAnHv34Pc7ZVVQObGKBYGjFX+24/HF4k//q6f2upBJLyXi5kAH72d6
    gtKRokSk2jOusnmLwYIQdS2i6E6Rgffq9vlVz0oUgGTRP/Oe5Z3AAuVKdZrlr3snIvloWp
    AtsHHR4ojHI9hLOBXE0LkPATveQwpSUEr7d8R5Mjsl1mwAZCOSv1o7Y9A+HWO+BokVe4/L
    EBM4zSlLuvGRkJFgBH+qJPeCHqqIJELFwrPNz2eaKuov9HiOFtB+7So76pDPp93wekjLrY
    CuyjeTxlAadw1pwad0imHsbRe96780P7hsbH0oNd6gmcuEf3RepC5nZSHwavZeUjyJcB3O
    b+6G5UXht07T/fwStq+cnFe4BPJAwyQpU4BXK6CN6qNmr1eUguQ7pRQoSnx/7Z1LnqRE0d
    fnSMgVkcu9eP0Y2+Esnex8nH+JZhYZdAw5C0J3XcIidyCcpNRPRCTOWyrsgJu3PutDq1cF
    DRqAEa0L6zPv+C9wV3dKtF2T+tHfwArkLG5bCrp77FJJ1J6id7NBNK51X614XGQBT+YYUV
    KbxsSOqrb8G9HDXYSyyYtVXEspFZJtlJDTOajdX5N47mprNgg1+bkBma6RayEyaZF8pkfL
    krYYfikO+GEfss5SQruCoA9RAclSbaPWNGdoa7/s5n6E7ccS+ybC45qg1VI6wtloQ=
/mcsync/manifest/finishing-iks4ceu4/blob/a1dd0a137e1b0dcd65c04bc4396bfd7789de438c337972185d5cfee3b3181284: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoMHPc2fXxAUx7r5fGdS0QF+/kBhXtuz4MMTiLEKNTU8z
    nfUQrk84s2EdXRi9m0mCKLO8B8lHz/9kK9mz4ek9EhkKPfz4OXCQR86le7qRTuqD5zzXO+
    AhMh
/mcsync/manifest/finishing-iks4ceu4/blob/df56431ebd7add22744f6cc1a896f6f13cbe0ca339c26c1a6efcfb7b416110e5: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDok/GpD/t+tHAD0Wj9ZqatDRPA7hFFxue7mkh+W1x+ksp
    bm1hpWOoAmj6wRCIALdX+Ne2MxlYYjlLRNzSX3Bbed5KzL1Xh4BtvZ27GAU9g9oy9Hruww
    1Ls0DeZY238Tdbip/In16Q+hlWJ0D2L92zeuYkAFOGNDJvnc+UUk70/zJ7RA9AzUsk1/CB
    DwxI/CgE8DsvvCLQAdJH9K1VpKQUHsFcfoRhftWVVLQ5zo/US1bWFe3ZtCAowLnitRfMyR
    Zcvi1EKZd5YcPzpz1YJYMEYr7duczomgTNHVRgYymSmzJa56oj/u7TOkCjYJ1biA90EeS1
    ZUuOX4bwKQG5txl8Lhxl72JBZ1rtGpn1fc4GpH2W+AKnpDqXwA9q9aRmMdGOaQQM629eEU
    Xj2OoINknWyw/HEUGcblDrj6oYhf
/mcsync/manifest/hooked-dxuqexar/5a0477f4dba48d49130cb95686eef8f6a31c82b6: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"hooked"}}'
/mcsync/manifest/hooked-dxuqexar/blob/08d719c2d93e8869c4a43781643a42c0211604877ba5d6fc6b5d732d1d0d9a68: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoIA7TzfR7YpMLomHmWWSsisNb45OLnSQPwhWWQIVX8bx
    9lN5WSGpI3eKgi4ehbwPZMEMLD0GCCAXF5xr4wssQxR2jFNqYGfTz6EW4WV1S58fFgnR85
    LVO3zp3VWqC5ojFDb0+1JcltTQrg45fHAAOMuEBY22qGdsn3LB6fABba6F1h6wi9T42SP/
    Wff1qWSDJD68D4BJ2HAJKUezT2M+TtQqjLVBT0vaLZZtLsy7gvL1j1cKPiFLFsGdVse+45
    N/AVKIY1OKRrqAn+al6xV1tGCZOxUFgd9r5O2adj1GLOEBhzBDHP86+NouJZs0cKSjFmie
    CbKY+v+r3Tc8M1WTxO5BsU0vfTxvzSaTL/8O+upEwIsfhhrAaNXhPrGL5vA6HORYs8rADf
    6hXhS5n/qvIPEZj//ytyNyt7ACYojwL4N7+0qKG0NnsyXRyQAu0PddGVAcLa70q0A4sN1I
    7bDY5bf41TGIUD0914fBqpcrpauHEbCDX8aPzr/ubqX642sfO9+v4RBH0FXtdxWL1M8UOV
    zAZDE0XABVnso5TPIjc+6LAANmaW46zpOjL1gi+g8lZKhH6ZF2KVnKHQMFZC2y6BoFZqI0
    peCrTcGLxWr6XDVQzUP6S1uj53RyKCLn5vj8dWirJGBKGHvH5g2HmQYpU0jkUxqPjqGSnU
    9B4jonBV+U8IkA4FC07JiEMtAdxv1rgRMS3spJ+Q/byl0w==
/mcsync/manifest/hooked-dxuqexar/blob/17a7c899ac73582455855f5518fa6a7573bd32b464f2823daa819f68cad7d3fb: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqldcj5DdpuXGQFZ8Mvj4CqnfMbCuNhPl6FtgbxqV3NCm
    ddNk5iyuFM3ywgQ1JvB7ap7fBINIUimMZsABzFB1y9qJhs9hEU/j7p+QDSJCcF6VI57zrc
    0v6u6GruCConVxLWR7D6LX4yqru9B0tXs8C/2+11dKoporSCqQo8fzzU3030oGGOfjN4zH
    hMXENSpIvBc97O7NfhuIxKjSPYqEV3znE=
/mcsync/manifest/hooked-dxuqexar/blob/48a49fae9605a2f1532ec6a9f05c3e050853c3cf8b7f4c6c12bb580ad1be4578: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDp9ETGkcQuTIYYnpgeDUY4L4cVbohPaa5EevCsEwGTZJ+
    Pz6rRV8PRxAODSVdOx+DkqxKgRru7VkgaMGIlKW47D+mJEKbClxCELuktTu2T40kvxCJwN
    U0Vx46abUWXsZJCD7WeCJqZPvtKBK4x3NdHdj177cPLHJd3Mosu4Ymnzwaxx7s2TRkL58I
    4v43ugNzkoyU+yrTpw3wVOp1tQtyGQ51gZzUSM9obamzlek+4Ufoqk3XWGhVki2YfQ1vTo
    YnAycEPZ2XWOiB2tlrwukB5YV2bRdLQaB73pv3bZPBwMP/0Pe2MmJU+nb6esnI9C1Kx4I9
    aBfccLwMLZ8pv5hZyVScX1qxEhiaIOoABvuzMoSxoftHgHNbV/39Hpd0sTHJnshgZ/dTKf
    eDDr+dNqsVZLXIeMMamzwit/TPSHg1wOIvD9uR8rFfuPWmQY7MrbsGs=
/mcsync/manifest/hooked-dxuqexar/blob/5352a942f3a737973ac3d12800fd7f15654a66095af1698141fc015edc72591c: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrF/k6ujfygizENx16zLqg9ubVbB2FMqQChIH9UYlM0Ke
    dJI4AWL2IpE4b8JrUGJAyk1dZTeCEm/eU7CNcn9/HtmN8+qgoTdEIZxj7F2ri7F0TYr0Rd
    zgIah+m81fIQaPpkZVGL+aU1MB6c+9iaOId1sWScHlelQcyHJTsHTKYkdgbI9AeH1tFkM4
    li/wstR62vsVdxrzlgBS6YkVcR/ycboIKVuiHGU3gVWc5wj3oYEzv6C9Q6/oHlg7+sQUIf
    mDnLA4ZYPV37PfbZrYrd3vsWpmzn+8UELTCInaIdB+cPU0Ym4DSixxJOrHs/MqAo8WpdWr
    f2gzH5j55Xz5ieh6a+3GBnYKDnPnMkuVbtbRnA7/3hWydR8z0=
/mcsync/manifest/hooked-dxuqexar/blob/a1dd0a137e1b0dcd65c04bc4396bfd7789de438c337972185d5cfee3b3181284: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoQzHtUrvz0f+nvJOE1s4mPFxfLz8XnkCVzMRUDZtTR2F
    9PPNsyxEjSiuW9mpTJ0dh9tHydujFy2SQGTbEKBdqH6NGyNI0ZMdp+FeH0hob0o15BsTwV
    eiGc
/mcsync/manifest/hooked-dxuqexar/blob/be991c3fcf2a6255b1380c9b94052b66e4878a2362ea1e2010221077f7a41984: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDr2fqLk2WOhBE9r+pFA1ND99yk95v8ylKM0RKF5J4Bid0
    Go3xZAuwfz58Oof4pvsCy5YAeO9UzQl/lDAomwX8GwBqcybbZwC1fY6OTU/Wh1cudITdbs
    5ElP0KJ+/3rDfp/tccxWcyHR07NzxwfxeZ8D01PTzr+LB+t6BK0fq21sS51/UzpAOVkOpM
    2Uk26aRYG2HTVi3jvW1KKrCz8wp94RWK9P
/mcsync/manifest/install-krx6eiew/1253a1d058cda120239574ff2c1b967a99dfd3af: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"install-b"}}'
/mcsync/manifest/install-krx6eiew/blob/5bab3719dfca8f48bdf4951b09f7306e2f451f884141e8a63d4f34cd0d893c93: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDq6+GcLmN/onYbxHZCYHh8RLRUnVT5OZ0PgCEhGYGhQ15
    eIlyA0iZHw4UgTaT/0C0sooRlndlxs/+h/ww5fC+mPMbFRoX4MMkXYAkiB9Dn7aprd1R++
    7VxA9ECZpMplccbEZmFU4fGgTsMDSMHo7pFwiWlEyPxsxDdEqzceQZlAx+oMXR4K/EG1nT
    TzwctgA0slAjXnSS/FVINCBHsHUpidcmg=
/mcsync/manifest/install-krx6eiew/blob/59aafddeaf28671ad46c01a49a3e5b61b34be8dc4d5ab5037e3893e7db81a4fc: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpz1tBh29OWGJF4ZKyZP0Osk1MQ1j0zDMF5Rg0ptbxSaR
    ZTTQik+CXhEzoYXxWA8FNihd/g2HxErY2KHuCoSZCvNHZ9PphxXXpXOMJRhpvUhp2iejl7
    mvmQonbU5Jfm0WtIADhPDiNKIziT6qSFupJDpAH5xNV9/Aw46nZNhXC5qeeRkVWUU2V1YO
    vea/hJWV8pwt1X7U5yWCa+M81okwLzxmh2Yf5tDYKqlEzDS6f/0YtKTvjOQJEFmc7or8/t
    2Pn0jdwieBzUqCwR/NRFXQi6aCICRZEKflxM0+ZwZNoWXp7xfJ6ru+bSunaBiYi0zUdXz6
    KTDUvAJVIfOGqQ64JYRHPQy/7Yaw==
/mcsync/manifest/install-krx6eiew/blob/73d35b0ca6cfececca3960486c8b20d37be17d53d0d71a8dfb7b8c857e2c3398: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDq5iStKmWT/nr3x+SigSSwzHZ9YpBSt9x02mWCG07HOYB
    uN729axTiIUY8uFSCgyv9BXmFCg9LYcrFkQ4uilT8P0LMCqckRgKMmb9o6XMuCXdCMk3a6
    8NeauzPNY3DiPbmpJuMcUJmIAuKlmWnqdrKaF23b44AG1+mQMVApQOwl2yGGJJ/wHwJoj6
    8mLbODiFc32qUAmmf4k0qAHdavwsn/bp2PF8IKN51Mvxy+C+pKuba5oshP9WT7pHJYAjBa
    pAAyskcWQu8Q34Vvva7T3XvmmN89bWEOYLJT7pSKkXM5htCWcSR9zuzSJi7VRnaDqM1W8H
    CdnuIvdaR2qyq+amw9IhLAcVmln3BQEaZs6k3reQSX
/mcsync/manifest/install-krx6eiew/blob/654cdbeeef30e4a796e4ef168431ba887f328a6899305edb35ab79287eba16ac: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqSskAvK2gQteICS4rRVe88MhMwGnxybeMRwGMz4c3Jdi
    wYMIz6h6IyntOgltTF7pD69NA2htx2HdIgAAJ8MOveE4XuZpvEddr5PWMANF3ZOFhNbW3I
    hS7c7Lw2vKKMK0x2OhJsO/WjRsPcT56jwv6C97eLjm0Hre6I11vAQlMpOagRpZLpcN9Mfi
    8InK37F49h/pXaO6/NSEnoDZiRGXGCZJ60oji2HQin
/mcsync/manifest/install-krx6eiew/blob/dd5289fa09041dc14dfdee36f1cd5c01fddfb9e381f15634c30cf4e5bde91cb0: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrdW0uPPQldUdKeGZ1eN8/LvBo/CgTeNxWuyv2HwNxxMG
    ZrXWadeAWQRzql7v5/vEQAV2WK9zN1Flo16BveIJIPA/dx8bk9r4WQbXO7gNR1CE7e5TSt
    nbU9ich38zGlok/hWpoIedAUcpwliKEoh1J/0DXz4sg4hbJ+QYBUebCxr1b2BFIVzjs=
/mcsync/manifest/install-krx6eiew/ec70b11a4ccf90a744b71842064e0ac2f81c3f38: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"install-a"}}'
/mcsync/manifest/joined-2cgcdz5a/6f01afaf88392ebe1e671d916421d61fede6996f: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"joined-b"}}'
/mcsync/manifest/joined-2cgcdz5a/054da0f58dbc7853ddb5b79585255078cd66f269: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"joined-a"}}'
/mcsync/manifest/joined-2cgcdz5a/blob/7b10f109590e2d451b36cff4dc8060efa81894c7ba00ef09958a98dea5ca9de9: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDobGsIRkyrmutFCQU0tq0zSkzKtgOM7Lp4WjpxnnSHYix
    E0B8YB6Re0nO0uc12dPGD6mQWDYh7zlrJBAWOa5mWQKnFX8rl20Hpb0qhXLZx6S4F9xTf2
    z+mMzjVOAECgnlmk/TrgjOnu6M+hKv9s9Y3hSgP5wAR/04gFUChARrDswnxaNQuZeU4dZ+
    8DYG9OSKCsd7q4e0w9nQhcC9WdS+kpp5RssnP7BI1ldOp/eGQ7P8uFKryirn/2YxMHK9Tm
    VnC6baq5w6JTlte/niVSiTP56RMUKOImIADw7Z7uXJoh9KnDNpC/awKrha4aLS5DmCygeE
    FZeOOnWqGiH7zv6BBSA6vwW/b8
/mcsync/manifest/joined-2cgcdz5a/blob/b1f70a974a7c58f8b76d69546a5d53bc46c3b86756a556c5d83a0a2aa2a78dcf: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrejIDFPTBJy0tR4c2ftq6nQ3sfOjLMsweRZx/vq/6OtK
    GSmzsICeRos42agLfCr6577y5iUeqt1vowRYeeMCd1i39gK/xM3XtXYEon440zp2oNNP4j
    4xuvI2jA5AmUwDNDlg1sxpAhpqKHySXaGVcQSax0le8bdUE5F+vMXLtqCghBa/MdunGUaB
    5/P8N2TP+99RLUgbKg7iRSnW9NS5fLNc5p96A=
/mcsync/manifest/joined-2cgcdz5a/blob/c7a2d6764f4057f751361432aa1e5f9103202f11a8f682c38885a5469b571f92: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqUZ9vV6kwGsZnObh1Qtg0sSlFGUlMV6GSk6KdSJ8rRlh
    8BgChKyaMP5TVE9QymaqAMH/4laUKEifrDLtRwSYo6e8dueCxh8A/S5qKUMh5xa/7tiq/X
    Cq00ptp8qAbZHdFUGWMvCI4nGTp+sSDy7JR+EMIfR03kodOHVd6/jXvp0oFRClPjyfMaeV
    Ss+v93Cw3xRmqwbcwTH4cO+vR0vkczc8ugd7iwLxM3HwSkwn0pezK1SXPNLjtfriD+Y95h
    Sg4S94DVi4e6OF3kuZy0vCeo7GBecKQO7vUa5mKZEhtMpqcWlqyFf+GfTKG8Ih2HnqfKjB
    rcHbO93snMhZ0Qad5OCAEautqe3BgAhGhZ88XytQMw
/mcsync/manifest/joined-2cgcdz5a/blob/c5677077a8972557a54c439304391e7d8bde86e8d2032a536b71319f2dad4be0: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDp80HG8XZ5qSAa7nMital4TUE2wneVqN14z8ZT0Yt9CIH
    QOuvMxvWOm0N688v7g1m8es/0qJQ4/PkwoilB0Y1AwKG6hLfAo7NBuFF0Kydxi5Iyor9Re
    hY0yqpGUkejqFJ/S+fVGQHVB13E+rSj9xKLavfWwg1CZmsHtqiDvy1Xtt341FNnzmQ==
/mcsync/manifest/joined-2cgcdz5a/blob/e06a4dff6458d6ff05fc60d3c6f735b9509d6f0c8a2f372d0fa9c822ed826d73: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqgmCQjpf4QIgX/1AaOpWuemaHmHcDAKU4LmqUUZrUIhx
    b8Hte0k6ZACjJqlNgbkkZxC/MX8vjUPXDpbEIY1+LRZxExFJHnhPhiH2X7VhFk7x5hUhm1
    RFRw63pnUJH0h+/RYLJcrRuQxS0SOYyzju1NdAK/M7VO+SlXWCnzi1lH9MZz5qrIG83ZQy
    x/uyi4eGxX26kzm45mma42gEidOJjKQJLGOMCwWhPQ/hOCR3Pu
/mcsync/manifest/leaving-vse7p5p5/4557b06fa577f2ef90392a8fed9da969de325f75: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"leaving-a"}}'
/mcsync/manifest/leaving-vse7p5p5/blob/15a42db4b19cf2b58c8f5be352633452e3586529340de934d3d65f4ceeb27512: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrao9R8xzZXjeVocVXbWcpncJL9Frt1qvKMHvKwaZdqw0
    gfOD+9jl7dEE7SkLttfif1EZGskU0vr5mdm6ipfO5bYDxEfd+aqwLMU0vdfgoi/H9P6uI6
    IIGkDd8vrrFw3yUS4NbpJOxfmXWqwuRAqHcMsKwZx0rksXtgKL1MchQ4bIMnVSvK2KgDBJ
    TgefaBvvT0CQuD+uRjC3MS88Fk6N/ZHavNO4/hbPcJLFvbSX6UQ/LSGyewllflshydTs3G
    aWQyZp7b0FvV7qPzieUlDDS4IMn71iPyNTxriTX0G2P4gqq5+bUk9SdU2rxPjWyy/r9KAQ
    MEeuRvgpTb/lZ8RNFA606Y1K+mW5KP+NdyxVRRl0fksAZC22+WbjFXawGM4z/trZ6uO4wb
    ZK3Ds2DJYvfmaDMGzNsG4YfdrPIkskWWipBM04HbgKgnPS55CE8EOl8+7e/J23QF0djnsd
    NCwgZuUJYuTMEv7Md30w4eyPcQZu2BaPTzBthKtD/ea13ezuMcACBuTosOchSpPxLkJVAQ
    mcEZBrgYHa4bidXNPteqGmk2RyrS0vetpRgsfXtN17zM22WPDn0UyokZ6hporB5zO8qT2z
    2VcH/dOE00uWH6TibI4+0VH9P5oDBTheCCty96/0lIpzDYF3Gq5XzRppePv7FcNxzrZxNi
    JjmFIH2HIDnDkVVv8gBn2IgQjeDMhJUEXSOWUVJau/oCXJFpE1gNacbpN6Y=
/mcsync/manifest/leaving-vse7p5p5/blob/97cd555fcd70d41843be8d86a56701abca6ba3bf759a2e2600ada9d11f42e0b7: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDryPdM0HPl96Cfc97fwQTCfUadfHVVidHkBzSEzKhUVcQ
    5TFc0XhzFTAJL3LAg+nuWmKMhEoiELq54sULIqOwPdJAKagJ075p2qa+fWG9F5pfHNKr2H
    Fn3IUFMFWPL/GtVqD9h0x4vhOl8u9s0q6pJLOYhWK3CQc/6dHdZK07KjB4KPrILCd4C8/a
    jPK+Mk+m+vMUymYgu+9+Uvzn+RaHu1CZjrbluV4GFx1Df3WNWhhRSfOJzTQw6/sk7Ai1VM
    UL/VgJ6tBwQKwXsEd5JygcCBHCyrti/VIavQDs7hPx/cblCwZLRYw5f+XCkaSvvLO7T7hU
    +vp6JFG7WsOxUGXblqb20YRUYt8j60KHcOGaHJI48eS+EUShz20ZvjdMUlqV5H8CWNABGZ
    5JVK6r4OIBOot3hRerjwiIyW4VVXRpMpeonX8VQbDGxIsg+IIuOq720=
/mcsync/manifest/leaving-vse7p5p5/blob/a1dd0a137e1b0dcd65c04bc4396bfd7789de438c337972185d5cfee3b3181284: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqaAoUFHrmaEk5ALqjGqGSnMOC+WuTVmjRasDJcpXCBCM
    5uFWkeJv2PXVthMhjEta0Ea/rfOp+TC6Z6vHZODMokOGmP+Y/qKUYbeEOWoLQ0iDVRgV1F
    2/Ma
/mcsync/manifest/leaving-vse7p5p5/blob/a6ff0c3bf52561687bad184c108bb79d2de13193ed20612f56f7647273663395: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqzFngaY6OLbG7MTIYLy+uA6GMJIoqS7Jk84X+KcDmvus
    6L8M6iaYsNsyO7Xu3zRf3jFCI0fcM35k6jFVo8hi15oswsnHcaKPaxUBC5UP+TVqUOu36M
    mMO0WQqm0k8VALv1qKrUD6owE8eT2LJKXizK66vu9M0VIMHa9JEpFMJdJb1brcPIKnZ6N6
    IwXp836CcQ+Cd2zwPl0JkfPjQy1HwVGPGQJA==
/mcsync/manifest/leaving-vse7p5p5/blob/a9aa617382bedf43ba6be5e56e6b6a3719fe622f6c4b63467e5d7bce936329b1: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrXuI68yR7aYAQHgRKUg9A8R5ezEtN+jMh1km/XUGE14P
    thZCSJrujS0ZZTgnyOvM30/GtLVd2L8e/9+V8i9WN4ouFttnTB4CJlpcjb6WABhJtEvBzy
    D0WKHtZeAPXQkQ8+qCG0t7An+XBw7ecL/WGU3q4Kg3hfZ0cvYOIb7PLUlnM7inap+2h1KP
    2KcIVL9sJRa91qlhdr4JpAidzk0p4n7X4=
/mcsync/manifest/leaving-vse7p5p5/blob/af16bb462a36d03510e0572b24ddd2c3c9d10cd3e5690a2d2275fcb272b27dc5: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqv9XTCetB94Tpzl4y7ib3T+8c4BrTWm4b3IyRe+xj5HW
    9vuH0OPAnE301YODjxlXNhE2sXTlSVksjLONxmWyHPrivz9AY4ciGvb/DslhvlS+rGRMTm
    1O11B+OZBqK0aChmdbmphBXa0/IxyV0dgeYkpZ5LOlaPEPzj7tAYqlH7SUHxbwss6GJqEh
    uJ7uTKFGh8hxxngjRg2tW8nvNFFpx//6JX8+rMJtO9UgvsNR8Y15JDHIB6AWk7eY0SmDFR
    FgYuVp+q12wruei9prflqIgLIJPQO5Mq9tcmjJpuOhj8urLOREsEMdQ+nFwv7PP8jrbojM
    4oUbirlruXtApnv5oon9i7/GL/kZC83abXUamWOmKi9p8sGiaXdg8=
/mcsync/manifest/leaving-vse7p5p5/d7813266282ba00a76b4b09fe01f1a469082c047: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"leaving-b"}}'
/mcsync/manifest/offline-mxppnqua/29883f5d38500a5b289f74bc6b7eea7b45a95917: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"offline"}}'
/mcsync/manifest/offline-mxppnqua/blob/2ce1a9f876950d0fe03e4ce6a21f1b05a00b206083fb13b7732627dd00d973fa: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpkN2qL1Ued+WDmCwmvJYNVZo3VB6rGifT1EI4iEIzKPL
    9Q0/dgk6peLq7smCuK+BZsfRLffUYkqUM/cZ6e0EGUOEJZWBGXJUlEvwEGMQToQFM+Nb8g
    /60/8nupsvm3BlwGvlovfOqdLNedFMNtkFUyrp3/WD/+0LbUl4yrHybOEDN02ONGMtS3Tk
    1AlirgaeUGuS2VaLqhXx9Y9IzKchgTNk7b/r9W
/mcsync/manifest/offline-mxppnqua/blob/2de8c44c1678cd43ef45581741567cca031326d0901ed76713ae58d083874b07: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpb1UQgBGjIMVQSWGvaJK+TZLpMEKmkxd4wI+R3Yi93C9
    rDdtvNNhGsVWSLgerOn2+CiIg9ubcoi+anCA5h9AbthxH6MkfDmmwrIJCjLI+dXU25/DAo
    tCBhXu/pDFJju4mIpwngwx22Mum4RSVGnWxilAR5VCbnpC0WKrmtAY9ZfQrAUyjg3cMXhd
    5UrQqZNZo8godruG+j+WSWioB0avXDLNS7F6fYYes8fky/lvYSe6xS393MzYLd9Ah7LNOF
    snfjCoHEu48+zJvuDF0pzGyr03l5RBvTDim6gtXsws19Ib73Uox5btQIWn4qWWU1BjuDWo
    ED0ISYGTvLvYTF
/mcsync/manifest/offline-mxppnqua/blob/824bf70af57704c0c739f7f2fa41da6602a9c28750aa86980c9fcfe6cb36a347: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqY2EaV3OyDCI15/ylcQ/MyOg9jt+O7+Y/xYw5QMKaOah
    Hj5UXsBFhOdle7mtVjMvYT+p56HEFDymYGKu8h9nZfalTtWHR5OYRya1qWTKxOlKW+x/Lk
    +WokPGahiL9R18+DQvpfLAn5CH4gYJJGxcgR7dc0RFhmxOtlxJw=
/mcsync/manifest/offline-mxppnqua/blob/a1dd0a137e1b0dcd65c04bc4396bfd7789de438c337972185d5cfee3b3181284: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqXjsHABmrJ5y1UgqKzrZlXSr7n003Hw4Kk3y7yxEzgf9
    tHyuynBAGeNCyumxebZgxYfVtZLq9ovuWM+Opn3sUNCmfBXCk9lk8a/zSVwSNeeJq4R0KM
    TxXo
/mcsync/manifest/offline-mxppnqua/blob/e1d8607a466535429f453a1cd3688f630ea88fd7909f85b456122cb664d21830: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqlnL0Go5TTCmj3yxkmwJqqA6QPoJRYwxWnwWf+TOAqM9
    RH41Xag3sECyZNaSVIU5zMQNKBuf80ow9rqxgplO0t2qrJ/gm2oVN2mAdbQBkuZCpuWyXb
    3Xrx9DzqoAwUcw5yCDs6HoyYH87Gt+HM3hTMeQnISlFFtubxI1YkgfSxzQMMe1hxyvF/sk
    +iHmgJQ64/SXMWjz8Qz3I1do0nQ2Slvulxeg==
/mcsync/manifest/offline-mxppnqua/blob/ece7c39459f4dcb7c66540e24aadff53e76037395ab537d9546bd877d5db428a: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrkUBEY1gNl/ht4Vvh7/mrhAK6KPnYNL8Y0AncaFcuqGy
    8ZB/moTqNBQvDRtHUDngoI3pcpNKZbYTCd73NeQ0KZLcpV7mWE+FD+a8MbvByVJ1EAJXWw
    Az40jAfKts9aug8J/1wcPPeOj1mv/cRFQb3+sG+4mYo8bOg15JGHXXpOn/oIZEDFpRfFZ0
    Smr6SQhKKo0uX95QlbifVI9tW1NrEGMk90i2xwj9jXkLVV8yAEIyEFM03CYbQjIrOuxV/S
    iEEFzE4qhvB7TYRWta/WTpSYKh+c04ryHnz9CrLh/B04z6XYcxDDJ0tVdmlvPOkZhDZD6l
    iDZKexcjMPTqNfd8vObhMBzU3BLo9DyjDEKfGOMPfjdgC0vhh14QLuR3zTI1tyflWeTt7y
    LCTjlfsMpaQebgjBSH6Fs6Crq6xAU+9aLdiXy3LBJzqb0VwIfnSGKzI=
/mcsync/manifest/paused-76bsrp7b/429601482b17721094df6e5f5517d0c6ef396d50: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"paused"}}'
/mcsync/manifest/paused-76bsrp7b/ad85d9582db09d355a48cab47d639a5e509be3dd: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"paused"}}'
/mcsync/manifest/paused-76bsrp7b/blob/1c83b6fa8f73022384ad0bd2c171ea304303aed85b2e56d90e103d443d1ea4bd: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDr3wg3gCRpSuVZUBchnIgq/QCMMdKcI93BZzofNo0/xhr
    fm8aq++4gOmXNWCw7sybJPPgRiEt+lD6OXWEPOpTELHcEtvXiJIbmRkBMcykFzeVkDP12T
    ROLzn5WrodOa9Dg6+Q4qf64oPAorjFVz+HWlHAtDyHDtsqY6SQ==
/mcsync/manifest/paused-76bsrp7b/blob/472d0771dfdeb361c31fbff26883f1083f932a6a9a26531a7ea506950fa1293d: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrUHxlclIdm43/Ev8uqDLIYcwmzULfVWcSZ5goDjVwm+f
    bKVmZ/kOrVSduufTtxLx6ELfKKoMXtFAw+8bFEtrhmoX92zAvOP/jU0qu5d9Wil4M76gZ0
    DSYxUSWeBDepwPay60v9MRD8Z6ZfC3oHyvxwjrTjhN/kpS9W9cLlz3grF2gbz8OrwZg6z0
    EYdGb8vNAKBzyag0bBObpzA5vCf2rP7bJW6+om7B4VuyNwFTkvk2zOR+QnEdOxK0R6y1qM
    az3Y2lr4819he+VhKm9e0TZh051pcUWb5Ki+4QZQpC/T5YZc32Ntgh+roMcZuS2iPUwVSh
    WEVsz8Z6RxDYEC
/mcsync/manifest/paused-76bsrp7b/blob/3739aa75029a4bbf9772314ee9afce7490cf6f72197bff549ec74851f11cd78f: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqxiVLDiKkNVaatmf90yPjgAkuHMyH7W3jMzOvFLy/X/N
    DH9YaYbuNHnQ4G/VwS+AcqxD0bMEZzdysQQcXn0g2Ti0D2fN4Dnh2meC9OjDwl8O8UB0n6
    kXBV7/iJB/sZybDLCI+0SNmWiSfCqNaQ8WHSNWysIRg8dBATFpk0WXs4AYePHihK6390xa
    0Lw0DsqKN1lNCx6gAVNFeTNvh1K7EAZOQHX0+OOtMexeytqmQjxbrWA/mgUt9pjgYmRm4g
    QAunnM1abHD0Sn6CR1AyCEFnWTxWeP6fbXbN66cqK76dg7joWMJIrkayqqxzqmn2UqbNK7
    y8JNaMefsatqPzQDpHt4y2FwTKK8zpLaIUS2gQfg==
/mcsync/manifest/paused-76bsrp7b/blob/ac6dfc6e7fa8c598ced898836c4c0b7b35aa5fee87004ace9078f7271559a799: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrHKAzQipSle1NTWKastzAB/w6AGNsUTfj/elZ8YC4M9g
    exoDRX7XSICK9ZOZWGhaZJwefhGLd4H9q5lkNO5NtThuMd3y11VcP7EV3iUbtIB130FMwE
    dbOVU//zUlSNhyGIVTYaL67SE1A3hx/OeWGSn8bn2mi8YGOISr+QkZ6/6kgCShG7mW+PtP
    tl+f+j4jKYxB4/HrMAYUnhn/oTEVB5pJRJb2ECVzprQ1FxH8975ThPWKaonfkddqaBDEvW
    /r5U
/mcsync/manifest/paused-76bsrp7b/blob/b9055f948f28a5af480ecae38f6c524b4933a58eabfabea26be692b10d482a29: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDp9cd0gcgeSVsNcIA0HkFXxR5O9n7/zw2YdGfVKtG65KF
    8SkGw0heBpfrecBcAlw8m0b6VEHmezXG1psTD+l/bi0LpkTwAFtuT3iJGV5nnTivM187T7
    a+yn49jFn0GQekwmz1RzFFXXsPMIvzM+XlQAYpYm4Obm4+PtfjxWt1pIQ3IeFazNsUo0E9
    4gJT6MpSMRsuPzbK+KjaIaTTNJn2WOIKDn7gIufHGFw8cNx+6eBEpW9Mg3BR4ICcCyIUZs
    rCAQ5H5s0LazeTJxEq32TbwjOc4hd9mNWw==
/mcsync/manifest/paused-76bsrp7b/blob/bb83d9d05d199325469e56711507540c2f4130bf7162d3a53afcd509d356f163: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpOZoHq2eiI4HIuaR+FWswCXDJpyz/rmDLbcDu4ARxg04
    0qmMgWl1lD2QpRznSvvAxImrN1MpHZfeTOyR+kLrTMWscLCO6B5joh71QhWhMw48MeFC+d
    INj1XaLHTIp428BAod1+QtGQF/0FBdACC6LouERoWgJtbrFIUlc8UoLNkrZ5HRSkBO/IF3
    B4fWBtfckp4mbCYsYpcKRpt0Jhoi/PL/yv7G/Ej3cxQgnWHl6QVdCoygPGFIdlYHt0pwxR
    d8a3GTw0iPiVQFpOIO5YZ4UQ6yEA+htS9SuC/XUYtvjiUWdZJzhqrNjTScbBDwxNJ3zH+u
    mEoS4ikJ8mw6wOFe8HYIQH2bJJsW06cf8S96EWVg==
/mcsync/manifest/paused-76bsrp7b/blob/c272b0c45ff64a7677b853c34c3bea8ac8466d44ad1329bf08351a6f94c68a6b: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoF4XZamWZBYnzEdJzRczqEYrCbyFh2r7daxFYWFm1RQ2
    hQrgvwZD2pSd//a0qdgoV12v4qdqM6pKTtwMl4CgkDv98OmkCRPko8IH7jwktQAHlYTSiF
    9hJMhHBC+/wsr3WtV1cSnexOCoGPLiSMxpJ+X2JgK68Nc81aOw==
/mcsync/manifest/paused-76bsrp7b/blob/dac0533da21e8192700057f1e33b19d736104d2d4ab2b8ae613308767c82a639: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqv06oRt8YKqd9fEbyoYmJudMVNXGAlQdy3KuFWSvOpU+
    UmeUgrV3GyvKSr4+4Zp7fPcz05Qo72BluHxHl7uT5fqX0dEWyjTpVDrPJAzddOJKLh6soL
    Ka8EWANgCZQS9DHK+kZYD5iwEBFOJ0B4ypkqNwiffvhqXQUcvkxFR7XhKxKS8WVkP6PHdN
    fe/oB93JW+zuhTW9yGlFJpEpohHnVWYxmaYUcu1GLmLqcXnO/ZRTqyyiqt0w2tQTkHEgJx
    4i8RWm716FmP2JXL8suu761KmpD2mmQPFw==
/mcsync/manifest/paused-76bsrp7b/blob/db4c0f0ba0f84f0fc0b717120e8833e0837fd2e21cd4d76abbdb12096df29b23: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoq9r4HGRkULWqLHR0P2OUthytHRD3x3K/Y/lertnWK4g
    +s/kbmgaSr25zFKv3MCUUHqsBA8vv9NmPF2rPCCYAH0tJSZPD3ce3S3RWygriAROCGqJ6l
    CeEnwEwl2r0qmwscQifM3/6tdVfp09wu0njovf44Kg33uRDJsttItln/6x77TtPgWL1Fh2
    8nkUGsQSf94E8BkVfSq9bXninpyfioz8x4+zE7tUX2IUXD9f8i0JuApd9J0NGbTGc37LjX
    6QFQZVXJ0y88BvHXrGt0MLanOrC2iRYQ6RDVq17M5Ho55P+nRQ3Kffk8iMSqQI62Xr16+f
    59e6cuTU2N8qseag==
/mcsync/manifest/pruning-uczusrde/5b0b2d8ca24e3342d32181dde5f5c465fa8142a2: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"pruning-a"}}'
/mcsync/manifest/pruning-uczusrde/blob/1cffba8158fc79bbf258f4c17cf66b36e722b6e08d15ff19bc33e3a0b31f0b81: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoYikVf5/NoGnGfXQ+IthepW7CT4wj2QaaBrI78OpxTf/
    K2sQBe0Kl/Vn/6/CeOKyFuFm/NIBwJnPiVGLpFbNDGRk3GfmwINAU5vBq9ss6PuM2I9J/X
    tluGPcPt9WbeVZUw25Xvozeu6EFMxbk9q1ujJ2H7KHKHTh8mFVXzSYd32pANZ+rJCpgKJZ
    ltuUHyMX2BQsp00SPkzVOZAZ9B7irqkR1x58mEYubZ63pqv+PD3f6wgG/C+3OWnwfSSjJW
    ESRy+8NFzHXS2pD+AIrVWHVBTTn+V1dANy7lAV5Kw4RfhNvzIzpdjhhLu7VaoJ9XARhMto
    aY+WDbxPqneYXZq+PmSGHKweEq/tckNe52VluiIlss
/mcsync/manifest/pruning-uczusrde/blob/2db402612196348d0cd271405c3df04ee1e7b6757074ee53dc8ccfa0da10ebb6: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpg86kNccRiOWJK3v8ihxJAWozrz8+rzufkke63vPuRmQ
    DyAMcDQHTX7BB4eDvmz1S+RzY9Ocp6X9R08ecDbMQ3WqOkvjWISDD4S58I1cwTr3ufycZt
    8JPLvS2lcP5lahR1Jw/CYDcRGTNHoJfiA0IB9PgPBHfCfz2tH6IcWGaYwDJlCy/W1mOMvP
    01wZlkqH/LUdkxyk/2/7C6XHAwM0TFLhM8ZZWU4DR8Us/a3WUKNKe6ZW0QjdPirb0CrPI2
    Y9za4LhbwUOLjMxV5CN2kiO532010H8HgW6c3SYVvLXMKgh+TbVdUiEXN2FFewWyBbZIHG
    c6ey5jONWS532Ko3I=
/mcsync/manifest/pruning-uczusrde/blob/289ab9f7b5e80a96d8d0be51e426d4053d205c2b2f41bd7a9d4cb68b6e591e9e: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpBBv8zA+wh+Oo8fVN5IHb+ZEyLkc+lDtY2t4XxClmDLC
    7TpHAx2utMtfttwyMVPtHzI88oYGQHxSVYVQHlSsJScWObpfiuuVbTDLAt2v81Gr+Q227/
    uOjpDcevHgCy3cHwXpo/rjA8Vj8AQvzzeBNJ8x44rXRIpd/s0OLxfDEyp4/5cG6w1WarH3
    so1uLUnmJTuKMKqRiYTwFhRySfF/nZIQ==
/mcsync/manifest/pruning-uczusrde/blob/436a8f49fc2fd985b8912fa689857e00632ba95420e67f93e37da4670cc9519c: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqC8CBCydhVIz+2S5Op0ewWKiU9tLKSvQwcPsBLhMHwyN
    xV6z6U0qcHYQK+hinjB7UTkllyqq+ubHeWzRJG17T6sNqOBJrXipwEX+JRgLRJf5vL4bal
    oXrKg0hJitxtVIhzYJdnQNHRmdHwtsnAYgK5Lm/GUm5z36x1AXx7PWG5xAhZkrW0w2q0UK
    tQX4vLb64/2xC4svSqNw0cjOiFVqeV
/mcsync/manifest/pruning-uczusrde/blob/16097d8cc5a16739f27c4dfa5fbc48241a68a52b41f2f82df9ee7e20a05dcfb1: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDo8bjsBcfZC97hf0JJep/7WBkfi6511BXEunDCiYUvPLw
    H/O5iOmYN8PfkF4NaRshUcWK5WRhn2B8Ugb1GypjynuzCLY0QfYx95W3Y5efy50366e3zA
    Ag6sXgqNcujkHs8tLX6ob7AIju4CODJLAZKGBeabu+xeCleDayZDfCRGsPZhoWPgtYb+Ms
    1sell6DArWZp+KcrR8TdXQs7Su/hxW7TKeVpu4VEdAi5AqG4+3wk82koID5nQnMTpiGVXU
    aXyFSZfDH8xyStEePdAkqpBy54FZyQf78Vc2uELQvl707GgTRCAsAKMh244doFP/3msuUq
    UIYhAxwWTprgN4AEaboHIFzles1iAH95BSf4TLh1BM
/mcsync/manifest/pruning-uczusrde/blob/a641363c822e78db9f98d2f2243c64329c13421188a3f7b859a1f8f5bcc88f9b: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDowFpLUieJJ2yPy+jUq+vy2ZjcRiuo65+9wSGdSVzIg1G
    7GMtZfiBwiFzYz0GYASLMlLeD7p+HLqXvL02yFaWaLnL0aPMLRIaLRMSs49ejc/FzXG/kk
    Qw2DwI+ssB59Z1h7MsjyiqfViZCdCQkmOac/MoJcfgnNSRJ0xf9Ldg==
/mcsync/manifest/pruning-uczusrde/blob/b1fe8f2e70841f44976e08f602f4eb2117c90e14b445df2473183294c1da0974: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpJSbAPuq2c00zQ+116OY4hWrPYUXtoo9ru1fO/EdzAXC
    l1Hcba9pGaEfPZlW0JJX/KI8NMqtLbJMyf7deT1UL5+YXDFMX9wNzIl9m/nC/pBeIcs/Y1
    +jG0elMe2N3F6nMTcHsd/lieaq1WYva5rbHFMc3xyGLKgyLpH0Aw3amH3rziJId0j9xVRV
    gpZgoT9HJbGpNojp9bSvAUsHY0GRsAy1eK1zGi
/mcsync/manifest/pruning-uczusrde/blob/bd7468fe013f840d4b29f5483f3b326fa54dea1702b358d1bcfd60995f3ae758: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoWdy5or/jO6Cl9pCWbenBfSfTdd8AyHOHopvXon7wBMB
    6pWszahM9afmiUFVHx3obDwRy25uaQF42NKTB7yNep7G1jiUsxoezpNY2Q7CZyjJHkX/XA
    w63pZOyjRcGvGIHIjqZWz/H/Q1iDnxgjFXeNeP7G6CqVd2DXPKXd0ddOz6Ve+nN59CCu9g
    XsZ2cim9Dg+lWGdTH18J1pfeRfffQXJTXEPgMnDHsQkaujxapMwMVBp7mViuDKf73QYvev
    HOXtYgOIxYHquJ8OO7lZ/3bPHQ5M93w88Myi0gsZ7ofcQKhtVHO3OHTshQMSm0mWpXVck5
    PsEtQzNMDRtRnjmyI9PPQ0Wsu1
/mcsync/manifest/pruning-uczusrde/blob/c3ed4ae2fd509f3ec081402a0287d6901c1b5c057c836a5fa6623ea9fd94f8c9: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqQolS9B+JiQ4I2ikREct7OLED4Siw1AOHnZYlYW/VfRL
    Q3lWMcDAaj4mf74VdO2Pf5Rpzp1+oO+wfQnaCSV2ANUUbZEv2v2ofHmAJX3vbMEK1kuWkB
    mpaXuACyySHQlQPRx9yKWp5nCNp15jfOIfZnU8F6VaTT0F7O9aPTrYwotaTYz67Fr08=
/mcsync/manifest/pruning-uczusrde/dc479c358b136617676d920e213df99943960f49: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"pruning-a"}}'
/mcsync/manifest/pruning-uczusrde/f89861193325b6ca1ed536860fcbc32f3957aa6a: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"pruning-b"}}'
/mcsync/manifest/rolling-znuue7xc/9cae1bb967a664e1d11135ac77851a94a68fa1d0: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"rolling"}}'
/mcsync/manifest/rolling-znuue7xc/767dde8463a099b3fed06f0a8b208758c8df8ac1: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"rolling"}}'
/mcsync/manifest/rolling-znuue7xc/blob/1c5f625370fae80a68dc4e3c0a4a0666f26f4a34d3d9d72a30f6a30274f8e73c: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoPfUtBvsXJnURdAUHRUaKdae6/8CKMHB0RijLgP1tf2R
    MTQkxwxxQIPrkZy2YjogdNWqFCOaWw2NEu1fjnxmNg9ANguop0VAcoGrWozcQw0RbDyH06
    dHCJqZ7QkZl9QpLFA4Gi3t3IKJvkXW+vg5uKov8lwTwE0LWMYas=
/mcsync/manifest/rolling-znuue7xc/blob/8d7e9a567dc49914d03cbb70d46a73ea3432f689bbe4e0cce8a27daf08c71024: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpqgvVY4CRvo4QmKdZIXxOQbTSbm/eNfbhbRLCSz0gZ/J
    uMVhg/7T7lLvyCDXoLkWmQCtbWOuOAhD6flsDUV9yNNgYWOH8LcRRlRtTxLZ15ApUXHHkE
    5Xa8sT3MMxZiraHat+1BaYb5F+DBe7GpC5PHGD2HHvhZ8POnWbmQ7wIVDPDPFHOlO7h1cs
    1eO06HhV+EwsDumNiD+jJ7umUlrNxNRz4EX5oPJbEGaby8+YsbKt2UAc1TUH7IpT2k7uzA
    FEe5qSTKfm9pL1zn9pBxDepkxUVGX9gOhQprVBxzNAx8Gg+PKrneEUOKeAcalH2zD7bur1
    j8mFBdZiMSMnet2onA/7SmtFifd5bdVHbU6mPmr8Ze
/mcsync/manifest/rolling-znuue7xc/blob/4678eba9c8d2c5481ff7e685bfcaa7cdcc23bc10be89c6a652df397d385a96fe: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDq63X51kmRrmCkP1f19B2o5Goa1Ny5QDbpqdsb3SytKB2
    AYOzHwI+BfhO50lxL/Cpf/plJzPBOIcd+0KZRN6pSf+vll0AGWYSH2oof91OPCvTQ7XJ8r
    Qk/5o9Y1FRkZ8C3eDm21bH0/ncn5QbEaERVHhhOInZMgN40Pz4FH6en9ui4c2sMV01Tt1c
    un61syYVQbbIC9Vf55RqxcI0jXTATUBgs1yIryc2NbFES9rmMICOpsNDC/Pt4tITG+gjJB
    gjLNSPOAjUUvVz41wJ7uMCm3dhXLdz1pHBPfOMezaIXf2GIHiigttFIPc//jlLD/TklsHH
    BRmAdDpxKZOqMCkg==
/mcsync/manifest/rolling-znuue7xc/blob/29603e16882e76de05330a33c487446b711a59bbc89c641c40e5ea89105749f5: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoCwHkiljf8Ic5cP58V1vpWNoFlDNWanAADELD/twXR26
    X3PQDKT4AyYTmljhgbpxF1eskHZUncM7i59hSMI7cRtJC4Q9oZa6O/iUeq8INCByMf36pT
    F6qnCcNtPhWoFLn3z/X5nl3RUVATlb5VzrwB6QBNrXtjfaf5+TgC9hUMEav2AvA8LHr5HT
    +6ln9qvE6maDdzWJ/tIzE2gSoUh+YW0oCF/XltRxq6moTaM/lpWrDJbddsGaQ2buFLtXtR
    7OgU
/mcsync/manifest/rolling-znuue7xc/blob/aaf716e1c346a45dcbf4d8eec7409825c43d574a79d4cca46e72cb163bb5dad2: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqQOqusmH9FGzSoS89UIbNDVpvXZMjXYFPSDJDMy6f77p
    RZS3aqBAbt/bQsMxX5UR36phVSRTQt4yD02om15nz71u+G/AgwUQpUY5mI5GICH/X/Q72D
    4v2UEVJtSOhDU4o24opTQfz7kRz+abp2zxHN/2RMw7+Ut2zsAUbolwfgINp5uS2UcX1sgO
    Ke6BkUnblQ+iGQkNnKNtL2klE5basEXgfbXAA8uKgJMreiApyObZZekvuTM+PB3zJjWFp0
    5EqwMmO+jd6kJHWK0u6+23VPJtXLql0KKMc9
/mcsync/manifest/rolling-znuue7xc/blob/b1f1d4bb8f858085313787d86181d49f0ad85a7d5c800cb81df77c4c1b605edc: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDr61xrlCTq4UtPadMhSo+mLSAkPMa7QY7iQYTx3brkLzv
    FWLBSZM/JaiRWQdk1dqEeU7dxKHHsx+RNmmTMpn7NZSRSiY4wN8OiYOz/JNwnIMSHvoXzy
    CJ0PBqLTF/HsSI1Vr9K3BXHp3K6M3jPXAYicRmS9P/pNiLPGPiQ=
/mcsync/manifest/rolling-znuue7xc/blob/bc5f326ef533a9912676ef55011c179282309a5359770b7bfdd4579873ddddfc: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpWMY/24I++topg22nS2xihIJ9ykVKAZMveVYa8VypaQa
    wgdiD2eZIfCRiNHve/4hmxbPgA4+G7ERgaUZoC9qyRD2eOE3Sum7gYE19gZqcsrumNiYBt
    3c4tU3S1lh3+Hrs7TITwfk5OZnhu5lgWxKSE2DjNlZrk/swxqveHrrK1zNWIe3ous2B1FX
    BU6bMsBqh99fAuaX/eL95N5J4dUmZIwLoEB4T8IQGxuX+qK9ow0pp2iZdvkx5n7xgdJozq
    xokGCVSU2jiVx/nuYfiVyfwWSiM5OBOrrYt4HRs8DiIxE1c4xQYIHy6pZHQznRpbItMUon
    eAlA50RUU77srCKg==
/mcsync/manifest/rolling-znuue7xc/blob/e20d148d850f6150b1eb7447aa5fe95d2a6b814145090f7781e1955fc46c2dab: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoqc058RR1Jww7hwOVNlmTZl+v1ySS7ykml60BvF4oj+r
    0fu9jSdvlb/5D6N94zarrEKvCH7XczRrsQzT9hadcguKguDuvQJeKgm88Ew5gMm16516Fq
    xM2aJBG+PDh66s5HYHnRzT2MRJjx3vxV/AtYZjfS2OtPrrvxhkQO5nxvlGvDhl09eYdca1
    mYR5JHNld9XBeZq+iiNfDsvNs3vSRhY7Ip0bfexg1E8vYUSsZMXGvJOdXVumbpSPls4m0Z
    DYXDjXj/jQY98XKFaCKs4u4xU7iXQW7owWo=
/mcsync/manifest/rolling-znuue7xc/blob/f5c406a3facc426b931be14d896102fad9d45378863b0e307e1846c914aa339c: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDoWx/vt9MXdvN0sGBwf/40KQzHZFthkvoIfK7+TBedf/1
    r1O2Q/hB50v84vOP563N1jg1Oqd/bGw+Wr+ST1aY3xf9gPVNHOSTKdXYFEdVF1kEJVi6hV
    5kV0wWh2EpSFCuAYwWNEcyaMRmY6tFXnyMcSqLGstDoupBtSoBHU8cHx5H3Gv4elalnwQe
    LTWniR257ENHYfVYORn1OUD9kIye/duct40iXhNrCXY2n/4j8IRHwvnBhAkqQeRfE3htHh
    WWmwW3Xi79JcC51j5iKBQRAZiSufjy6BCq1wQ/+yf7s1C+smrR50IWz5W2Xyb4iPgaKveg
    1XmfXWT6fG43T7Ar6ifnPVLvhskCju+V6wBJmyuxMK
/mcsync/manifest/running-wvr4r3f2/1ac74523dd5e23fba883bda50202906f54d83cfb: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"running"}}'
/mcsync/manifest/running-wvr4r3f2/blob/1d9dd51e24e9e5cdd6e97318c8b2a6efaddbefbb52132f2a1fffd334a4885b87: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDr6ya+bkS8L0smjBsZwybdyRpOPsNdy3PP1n5Akwm5cx6
    FV0QxcC3eAUdPoSHwKLJLGhulA/4cD1FPUB3opDGA4pRoPduw77RokL23ReDpgq22sHpX7
    sJQNsDZTQgaBj7BKuA7X02hxT0BwEFVSvsfi5LyAwQqdJGfcA7xiyQRHBZ2vaxD9ISBYsm
    IHSzw8C+4aCgDlUFX+CKgjcK0jYYufow==
/mcsync/manifest/running-wvr4r3f2/blob/4fc24f6d4364c355041256b995116b505f8e65af79012dad9ee35c591cb4ebb5: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDppci4WnyDMWpJqGjS/Rr+T3ozBrzV3onF+shWNUxvj3D
    DLxVI+MSbn3tJ/y3HwWd5wozgQcglNNAZH5IuD7Wg/5Dwn0LwjaElFAfyi4nRhk5gjB3JE
    c3dWVkHWVXTQO8VvLCJw8XteP0N0dxxSCnFYkDwM/Tz2sIaSabb04uLTwY2NMohYMwhtdH
    XtJBMZYGjL5Y2fQS0GB6LI5PPFlmmxZ4U=
/mcsync/manifest/running-wvr4r3f2/blob/74cad145d5fcb07ce017e10631c3f5dbbbb3014c99858a114b6c3458128b7cd7: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrKOIGDr3fDr9x+uTDYKLa5ay7zscDsAhds6a9Nb+LLAK
    f5pbJipd8PGIYwrZD84LhOsfx4902cgsZN/tBvMqahTZNW/QbuVw0QNF3j3o6tF5UDdJdO
    ZZXdExvA/XEx+omqPMpZygnM0ucYG9kAmkFTWNLmu4JaaJ9EbNeQiZnTnvZVhcQ456UhKY
    s08DBcyB+nDVhbddjww2ZnP9IPd0erK3ESH115feK07+9clce18cc3wRoHzgHDMk5+YHPG
    QX1yWzdMQA4nn8yL3iH9OKwkR3N5DkxnUZccU4o4BKpJUM7RCKc7flRmq+Wnj3w7ioMC7S
    7I2irpPyEnNEmAnnIu7W67h0VZmTCLqph1tEx81fl2seyD+ga9lg+J/3MwT2WE6wkfV9BY
    1zg9a5etXw2FNIpi+KyZ0ebOIs4M0FbCGqk4V2rFIk0UYVR406f5I8QBD9nc3+oWl7wwNx
    UcQVgtczd5FlVpPsrd02QBAD63vOkvKr2NCWYi9cutMB5+pWwYyVqDCiPUziVbwQon+rwh
    QF3Gh2lo17gA1TOMpKI/uW7KdlDy22dMSamkujfaCbWubLTvS4EpQYE6zV2r8mf9u/u1nw
    CiE89s6itjynUiKoBQUMPTynS44QLxL/WxWkKyGjCkOlBAqzzFThsd9WpjJl70uxoFra3U
    2yjeKiOvn3kMR4EjE+tKSmlGEilerjQ8k6NQSbzjgjoFpcSS+u7pAifv7TkvEbgJQbqFdW
    SK8s09GGgvT1vPXhtxcjHmYIFYCitdrBVF0HRpZGSyZpmdcgiRjOisch0EDhI=
/mcsync/manifest/running-wvr4r3f2/blob/1868c1b639c234ab9abbe2747420b42482e412bdb917382beacccdf599e3aad0: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqKkh+a+XSOrZirb30PjrtWNXor4CkaEsRqzcrT4AMYpC
    20aRLKoKfxe9kTmxzaje8RUc7n7jHRIF756dRELJcmKxy+U5Z+lrsEihfYJobls8MjhbVs
    dGMLtHft7083Uv3cXH5tperpKbRoTrkYOuVNXMlyPZ1lrCwvbfGyyt66GWswHThQdK8k0A
    8giXsZyGQ8vV0mzPSTYAB/iKQLfCXj8GwtUd3FEHeWC1h2WGcnAQqnwKpgkbSN0dBMhWXv
    auSn0anbiIWqt3r0pCuA9ckIXfPZSgGNPWMD6Lv3p7ADwcEwtZAdZhKXwfWj5QhyuD0jKQ
    YdRtWsBkgpCBircQ1lixlqrMd3sxRJQnlHkeBH/TLley4q3i5jlP1iJ6BQhmFxyajJZb71
    moKiWkKiWJSN9q0s/AdKbjhlSvY=
/mcsync/manifest/running-wvr4r3f2/blob/a1dd0a137e1b0dcd65c04bc4396bfd7789de438c337972185d5cfee3b3181284: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDq3oglmy6BJuUD+FICkgNn/j/jS2+6dgVeJOKQvgESPuj
    ep+rc/j0pvM8ZDGzWtIqG/AHzHo0oJAAvCDEwuvDn9kSJapr5YselMDYiLNw20Sp6wU8WY
    xsXb
/mcsync/manifest/running-wvr4r3f2/blob/a47d0f86d0164f2fe3cf06415afe9bbb1a93d211412bc41726cf8e54780b18b0: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrBM2eqaWABdEKn31/smSC39jW3HUg+pl8C00sx95AAo2
    IfD1bJSjLMD6+c6j6BKDLQ7f6CXz/02g/gtsA0DEG1SJ5cpOnAy8BDlUEs819EbZbsc068
    /i0IwV/eN50Af1UMrK8ZKwDmXTV8QQvqUppBIwuD3n9Hxv6CkpAiVDQzPuC+YoKYAprCDp
    4xwBPfMUJhQ1ka92KzO9j97WBL/dTQFwlyGpmPXewAHPVfysChoy7s5e8TL1gL1+18WnFe
    kBNVijlIA0JTm2onwpzIartOf631JEuQB8ItmI1ZAiY2HfrcLco6kr5v+ZcPRhJne+joEM
    2ub3I4ZYIaVA0HEu8SYEj5/wefhKQCEfkT4VM+N0rCqQ3XghsQ+p/XvZhq5rsEgCboXwRN
    FRrv0AAj490/UqEUsZfS3RHrQ2QqUFnVOGk9pdnHfsSb+6dcX+N0R+RZ
/mcsync/manifest/triggered-cg2njgop/a15f24f841892f18f023f82aed81705e6ba60b41: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"triggered"}}'
/mcsync/manifest/triggered-cg2njgop/blob/0f07f2b4ae10f6d5a20f869bc2f75d29b1fbc63c394e7496e580126fedf69a8c: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpVb/ezp0XVPXTikcKsY+TrV+mUgpL0RT3SnCYS8mYDnc
    hoFAuE42idwId02cGWM5J9p9fPE2EcHjPKx0sULR40Xym4IR69blQL6jXrySJLYkNNzc5n
    FeZr+WpQzbOT38X4yiitZLlGrGIHsps0lOf9JjiZPJl+ThyjtKFmm7fgjxpTxN38M/o+wg
    KVxqkhgPTGuvZMqgtZ+0EyXwzX7XsTJJBVT8dT8rOnkyG4B3OKpVtDtwhzNe6O0EPh+qBp
    8EGay71UeCdzJ1TnY2TEtnEWHZnN57qL7MRnGDm+5gDoO6k0fjEQA1D/Dkk6vhnWbPgH+m
    LVY8XXa4Kg/N9qmWjnN6t3T0Ww055y0/NlmgoyxSZsEAAx2SEh911LAZzq4ltw1j4KiVEU
    9vWWU6uhlD4wmZ8p6mdJyM/gwTZT2MB7uhEpjTcQg/+DCt31MERJQAoYtaA3ZrwsqzTaH4
    k6iLBkNd6ZyaUpMau74FAJ97iiNgxqZUjhNhEdpu3gpUYFhsA9k4/wKr4a3vcjh7XDnGXE
    yvpBWQ19LhQfjBzBrLZI8UVlxPT4w1jxKu1o4e9y4OVnWcVFbuyDxFqQMR1SyuLynXnn9M
    gPDZ4X95fFknMqQ83CjfyqdWvOWoEIsEziL3K8pIlY98OsaW9o/OsP83eirLW3ZSDtyGrz
    IGZqlMY0UmwwWsyzUrW6F9leQYlWb+qvZF8aENr1/Xith9wd0ijjGV49i9fH+NU=
/mcsync/manifest/triggered-cg2njgop/blob/55ff95a23f054f3562ae873c99fcc80635e67010c238597e70aaa6e983d2e088: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDqTi9PaEXMKC/a9xYGnzgGMzTnRcYE6y7JoB99Se/VfNL
    /z47m0VYY3J6Ox9VvtaRiFluF2UtbZJKiWXyoqSGiCBG5jSo1xzItjnlrxnGWgDVOn5dCy
    GDVe90SXa7INzvw6Gp6jIQ/0varkuamlrud0fIXF+o6d1FGn01ZuDyQWCGACmfdvUilA9G
    DAzS/6k2INrvbBenJKlLc+uPNRzKcN1Bi9GKx7Ia+IkYcypfNCsXjiICluK0lNbqz53tkx
    BRy8R/Gj7jA=
/mcsync/manifest/triggered-cg2njgop/blob/866d2177f5deadbdd8fb5232ee506741bb7453a7179f3d181e7a6d5d6452f03b: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrEDN3hubxWQZeQ+wZLKmbnY9ATTrMwM+pg0i8B7pFICR
    njcOS/OiPIDZK8eAwl1xBwX0CB1IPF2lt1v5W1pfMctzp2KdrSfB0JET3d+vNtuf0Y6Qpp
    enmmXobYoclrZ7mHI0SYGIu70JOqHYpNaMf9ad+XpUaN4ofHOu1QKA==
/mcsync/manifest/triggered-cg2njgop/blob/b76378b3894f2b88d299f530f501c73906cf2c5f69e9ac299416d33b5f1c335d: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDpJPb8XawNIMZveHk5mm0DKc6+MnenDiXN2rvruYM9Lln
    0GPgaUt4UK8ayAB9MNRuSuaGreCa3Y9zGz+grtlREBhs3oP0A4phHd7pwT6jLcGQprs7wn
    QvAjpOYUD8EJMepJwmxETy7QxvLPDepd+YAJfvqSRUuWv5EOdyg3fU13AGaF5UU/Fz50Pp
    fArCkCZVL6M2uH/jxPSsGewcOO1B6wcA==
/mcsync/manifest/triggered-cg2njgop/blob/d963a666b5c0c80dff356beba38aacd1d9c6a15914160e9d17778d2a8ab2bdb7: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDq/zx8fzd6jEtNfk7RpFeG+pRfOQCoJPxyVibDQWu5JtF
    PYejU9anshqATkjX44Yz8Tys7VYF6+3XneFfvM0Ir3Q26GV8bGyNbJG2EYuKXtqLyVNGnX
    c+MI3lbWf4hyvyW01XcYhHBox//64UBd0TfM2w90+jGzvfHexrut4TjY8tyv2QOw69T6Vt
    K0zUf/cIS+IGhtWl9wqRbEzW40fSgr0B3KVSNjrV9Ovg6QFXsBjQg90UEG6JzWIQspTeL0
    rkVi/lxrMih8F5hAKsA/GZuO/oFE+rhyYPFqp+K8NpMFXx0s
/mcsync/manifest/triggered-cg2njgop/blob/db21f9e1f7531d3d183a4849665f8e2714874d47442fa8f8760e144b83bad14f: !!binary |
    IXNlYWxlZDp2MTo5ZjVlZDBlNDrGcp+giLGpCNwgZaydXdRjTMz83Ept6N3nEQ0JsuzdKL
    NHTGmR+zNuw8HOUnkd+AJgd6wwo096Lyeqim3t0t4u8H3s79YsVFzhPyUDveUI2gY83fTT
    dGYbQonDNQVQnm3MUqvi8mmToOTSax67qZTHKmXkEWcgdm1r2/aUYiDblu0fr11JFd47o5
    KXl/Qzae3653sJ878qPV9eXoUtSokKIlyQYgdPlSZzksN68nN/ScFwRJ7XOlKUmtwriqYq
    8seBSWzQR+MiRE8rqajrvPS3Z2L1a6zOAMj+p2WooGlHuUNEe5nl0/CzvK0ZfgUiiL9h98
    4VSD9VwQlfM7DK4OCnxSXJxxtcFOT4vGDJUKpR1MGwRj9mb6fv/nZ0y6JIVT8jyDQj0IN/
    aXACuj+Yfdo18HCGi4GckAkssVuPxFBmEPw=
/mcsync/member/1729: '"1729"'
/mcsync/member/deferred-hamjdxsg: '"deferred-hamjdxsg"'
/mcsync/member/failed-rlogmdyb: '"failed-rlogmdyb"'
/mcsync/member/finishing-iks4ceu4: '"finishing-iks4ceu4"'
/mcsync/member/hooked-dxuqexar: '"hooked-dxuqexar"'
/mcsync/member/install-krx6eiew: '"install-krx6eiew"'
/mcsync/member/joined-2cgcdz5a: '"joined-2cgcdz5a"'
/mcsync/member/leaving-vse7p5p5: '"leaving-vse7p5p5"'
/mcsync/member/offline-mxppnqua: '"offline-mxppnqua"'
/mcsync/member/paused-76bsrp7b: '"paused-76bsrp7b"'
/mcsync/member/paused-d2pkdbta: '"paused-76bsrp7b"'
/mcsync/member/pruning-uczusrde: '"pruning-uczusrde"'
/mcsync/member/pruning-vi42rec4: '"pruning-uczusrde"'
/mcsync/member/rolling-gvc6eyry: '"rolling-znuue7xc"'
/mcsync/member/rolling-znuue7xc: '"rolling-znuue7xc"'
/mcsync/member/running-wvr4r3f2: '"running-wvr4r3f2"'
/mcsync/member/triggered-cg2njgop: '"triggered-cg2njgop"'
/mcsync/name/deferred: '"deferred-hamjdxsg"'
/mcsync/name/failed: '"failed-rlogmdyb"'
/mcsync/name/finishing: '"finishing-iks4ceu4"'
/mcsync/name/hooked: '"hooked-dxuqexar"'
/mcsync/name/install: '"install-krx6eiew"'
/mcsync/name/joined: '"joined-2cgcdz5a"'
/mcsync/name/leaving: '"leaving-vse7p5p5"'
/mcsync/name/offline: '"offline-mxppnqua"'
/mcsync/name/paused: '"paused-76bsrp7b"'
/mcsync/name/pruning: '"pruning-uczusrde"'
/mcsync/name/rolling: '"rolling-znuue7xc"'
/mcsync/name/running: '"running-wvr4r3f2"'
/mcsync/name/triggered: '"triggered-cg2njgop"'
/mcsync/observe/1729/request: "true"
/mcsync/observe/deferred-hamjdxsg/request: "true"
/mcsync/observe/failed-rlogmdyb/request: "true"
/mcsync/observe/finishing-iks4ceu4/request: "true"
/mcsync/observe/hooked-dxuqexar/request: "true"
/mcsync/observe/install-krx6eiew/request: "true"
/mcsync/observe/joined-2cgcdz5a/request: "true"
/mcsync/observe/offline-mxppnqua/request: "true"
/mcsync/observe/paused-76bsrp7b/request: "true"
/mcsync/observe/pruning-uczusrde/request: "true"
/mcsync/observe/rolling-znuue7xc/request: "true"
/mcsync/observe/running-wvr4r3f2/request: "true"
/mcsync/observe/triggered-cg2njgop/request: "true"
/mcsync/plan/deferred-hamjdxsg/: "7"
/mcsync/plan/deferred-hamjdxsg/deferred/c1/: '{"All":"0b3ec36908c3f1643e54202abd5e76e3e2fe58af","Source":"79c724dbde092c53d7c5629dca574e6494e8e802","Held":"deferred-hamjdxsg","Branch":"5325ec5d36b1ecb5ad767543df068d325a7aaecc","Settled":true,"Execution":1798717801539745}'
/mcsync/plan/deferred-hamjdxsg/deferred/c1/001798717801539745: '{"Number":1798717801539745,"Plan":"deploy","Branch":"5325ec5d36b1ecb5ad767543df068d325a7aaecc","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:50:01.600630824Z","Ended":"2026-12-31T11:50:01.728464903Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/deferred-hamjdxsg/deferred/c3/001798717801539745: '{"Number":1798717801539745,"Plan":"deploy","Branch":"5325ec5d36b1ecb5ad767543df068d325a7aaecc","Occasion":"install","Revision":1,"Run":1,"State":"Pending","Message":"it catches up when it can be reached: dial tcp 127.0.0.1:40691: connect: connection refused","Steps":[{"Name":"apply","Verb":"apply","State":"Pending"},{"Name":"ready","Verb":"wait","State":"Pending"}]}'
/mcsync/plan/failed-rlogmdyb/failed/c1/: '{"Branch":"e03e7fa7f31d3c1b8d06d610125069b84fe433e3","Execution":1798717798551003}'
/mcsync/plan/failed-rlogmdyb/failed/c1/001798717798551003: '{"Number":1798717798551003,"Plan":"deploy","Branch":"e03e7fa7f31d3c1b8d06d610125069b84fe433e3","Occasion":"install","Revision":1,"Run":1,"State":"FatalError","Share":0.5,"Message":"ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it","Started":"2026-12-31T11:49:58.588590344Z","Ended":"2026-12-31T11:49:58.830795408Z","Steps":[{"Name":"apply","Verb":"apply","State":"FatalError","Share":0.5,"Message":"ConfigMap interrupted/failed-b: data is immutable; set recreate: true, or pass --recreate, to replace it"}]}'
/mcsync/plan/finishing-iks4ceu4/: "7"
/mcsync/plan/finishing-iks4ceu4/finishing/c1/: '{"Branch":"7dbf8df061847b78cbc5801fcab472236220888e","Execution":1798717787863201}'
/mcsync/plan/finishing-iks4ceu4/finishing/c1/001798717787863201: '{"Number":1798717787863201,"Plan":"deploy","Branch":"7dbf8df061847b78cbc5801fcab472236220888e","Occasion":"install","Revision":1,"Run":1,"State":"InProgress","Share":0.5,"Started":"2026-12-31T11:49:47.92516687Z","Steps":[{"Name":"pre-install","Verb":"run","State":"Complete","Share":1,"Finished":1},{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"post-install","Verb":"run","State":"InProgress","Message":"Job interrupted/finishing-job: 0 of 1 completions","Since":"2026-12-31T11:49:49.530171785Z","Launched":true}]}'
/mcsync/plan/hooked-dxuqexar/: "7"
/mcsync/plan/hooked-dxuqexar/hooked/c1/: '{"Branch":"46528c4122cf91ac1a28d4a852c755964cc2cd3b","Execution":1798717790366472}'
/mcsync/plan/hooked-dxuqexar/hooked/c1/001798717790366472: '{"Number":1798717790366472,"Plan":"deploy","Branch":"46528c4122cf91ac1a28d4a852c755964cc2cd3b","Occasion":"install","Revision":1,"Run":1,"State":"InProgress","Share":0.5,"Started":"2026-12-31T11:49:50.418246771Z","Steps":[{"Name":"pre-install","Verb":"run","State":"Complete","Share":1,"Finished":1},{"Name":"apply","Verb":"apply","State":"Error","Message":"ConfigMap interrupted/hooked: the server answered 503 Service Unavailable"}]}'
/mcsync/plan/install-krx6eiew/install/c1/: '{"Branch":"822866cabf780587cff5d29dc1f1c7c1c9381238","Execution":1798717776719156}'
/mcsync/plan/install-krx6eiew/install/c1/001798717776719156: '{"Number":1798717776719156,"Plan":"deploy","Branch":"822866cabf780587cff5d29dc1f1c7c1c9381238","Occasion":"install","Revision":1,"Run":1,"State":"InProgress","Started":"2026-12-31T11:49:36.860641703Z","Steps":[{"Name":"apply","Verb":"apply","State":"Error","Message":"ConfigMap interrupted/install-b: the server answered 503 Service Unavailable"}]}'
/mcsync/plan/install-krx6eiew/install/c2/: '{"All":"fda7996d35c2b9b8ce1e241ffd8d105c83d6e7da","Source":"416444d3c2a5abb8be8bede470488bb3100ce7d3","Held":"install-krx6eiew","Branch":"822866cabf780587cff5d29dc1f1c7c1c9381238","Settled":true,"Execution":1798717776719156}'
/mcsync/plan/install-krx6eiew/install/c2/001798717776719156: '{"Number":1798717776719156,"Plan":"deploy","Branch":"822866cabf780587cff5d29dc1f1c7c1c9381238","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:36.920695192Z","Ended":"2026-12-31T11:49:37.063710634Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/joined-2cgcdz5a/joined/c1/: '{"All":"3b48f7c1896fa5ce7a7060fe28db450a438a1bdb","Source":"8397d8510da2e3c44247037e28a99cf5d02b90b5","Held":"joined-2cgcdz5a","Branch":"438ad4fb904a1f27e5dbbffa49f0ee9a9f526544","Settled":true,"Execution":1798717796923257}'
/mcsync/plan/joined-2cgcdz5a/joined/c1/001798717796923257: '{"Number":1798717796923257,"Plan":"deploy","Branch":"438ad4fb904a1f27e5dbbffa49f0ee9a9f526544","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:56.955168904Z","Ended":"2026-12-31T11:49:57.067178436Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/joined-2cgcdz5a/joined/c2/: '{"Branch":"438ad4fb904a1f27e5dbbffa49f0ee9a9f526544","Execution":1798717797760381}'
/mcsync/plan/joined-2cgcdz5a/joined/c2/001798717797760381: '{"Number":1798717797760381,"Plan":"deploy","Branch":"438ad4fb904a1f27e5dbbffa49f0ee9a9f526544","Occasion":"install","Revision":1,"Run":1,"State":"InProgress","Share":0.5,"Started":"2026-12-31T11:49:57.793027095Z","Steps":[{"Name":"apply","Verb":"apply","State":"Error","Share":0.5,"Message":"ConfigMap interrupted/joined-b: the server answered 503 Service Unavailable"}]}'
/mcsync/plan/leaving-vse7p5p5/: "3"
/mcsync/plan/leaving-vse7p5p5/leaving/c1/001798717793164560: '{"Number":1798717793164560,"Plan":"deploy","Branch":"b9fec413967f2219a3a229e99c99bb4cf86856d0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:53.187381209Z","Ended":"2026-12-31T11:49:53.27956317Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/leaving-vse7p5p5/leaving/c1/001798717793833446: '{"Number":1798717793833446,"Plan":"uninstall","Branch":"b9fec413967f2219a3a229e99c99bb4cf86856d0","Revision":1,"Run":2,"State":"InProgress","Share":1,"Started":"2026-12-31T11:49:53.859402932Z","Steps":[{"Name":"pre-delete","Verb":"run","State":"Complete","Share":1,"Finished":1}]}'
/mcsync/plan/offline-mxppnqua/offline/c1/: '{"All":"36d13983b7b72a8a79a7d57fca5c8da103bbfa3d","Source":"17f9140d1fd21dce11565ce9d2f671865d569eae","Held":"offline-mxppnqua","Branch":"14da01645ee0732aed11017109a4dfd118e5625f","Settled":true,"Execution":1798717801075204}'
/mcsync/plan/offline-mxppnqua/offline/c1/001798717801075204: '{"Number":1798717801075204,"Plan":"deploy","Branch":"14da01645ee0732aed11017109a4dfd118e5625f","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:50:01.119794366Z","Ended":"2026-12-31T11:50:01.20923143Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/paused-76bsrp7b/: "30"
/mcsync/plan/paused-76bsrp7b/paused/c1/: '{"All":"8f9cdf27e02e45d44fc51081260e375091f08e19","Source":"c8d4a09ffd7c5557e251e063add6ce202eba25a7","Held":"paused-d2pkdbta","Branch":"13708abf10f5028cd5dd65acdf5434d1c81a2904","Settled":true,"Execution":1798717780898215}'
/mcsync/plan/paused-76bsrp7b/paused/c1/001798717779949968: '{"Number":1798717779949968,"Plan":"deploy","Branch":"6d6dfc3a79b55588d519408dec0387877c712486","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:40.021734419Z","Ended":"2026-12-31T11:49:40.086539916Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/paused-76bsrp7b/paused/c1/001798717780898215: '{"Number":1798717780898215,"Plan":"deploy","Branch":"13708abf10f5028cd5dd65acdf5434d1c81a2904","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:40.982910099Z","Ended":"2026-12-31T11:49:44.272152898Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/paused-76bsrp7b/paused/c2/: '{"All":"0ecdfb2954cc6733f28ff1211c6ba674cc25341c","Source":"3ed1708abdcc35cc8caea6e2a79dac075d53e079","Held":"paused-76bsrp7b","Branch":"6d6dfc3a79b55588d519408dec0387877c712486","Settled":true,"Execution":1798717779949968}'
/mcsync/plan/paused-76bsrp7b/paused/c2/001798717779949968: '{"Number":1798717779949968,"Plan":"deploy","Branch":"6d6dfc3a79b55588d519408dec0387877c712486","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:40.121077903Z","Ended":"2026-12-31T11:49:40.230665032Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/paused-76bsrp7b/paused/c2/001798717780898215: '{"Number":1798717780898215,"Plan":"deploy","Branch":"13708abf10f5028cd5dd65acdf5434d1c81a2904","Occasion":"upgrade","Revision":2,"Run":2,"State":"Pending","Message":"the rollout is paused","Steps":[{"Name":"apply","Verb":"apply","State":"Pending"},{"Name":"ready","Verb":"wait","State":"Pending"}]}'
/mcsync/plan/paused-76bsrp7b/paused/c3/: '{"All":"0ecdfb2954cc6733f28ff1211c6ba674cc25341c","Source":"3ed1708abdcc35cc8caea6e2a79dac075d53e079","Held":"paused-76bsrp7b","Branch":"6d6dfc3a79b55588d519408dec0387877c712486","Settled":true,"Execution":1798717779949968}'
/mcsync/plan/paused-76bsrp7b/paused/c3/001798717779949968: '{"Number":1798717779949968,"Plan":"deploy","Branch":"6d6dfc3a79b55588d519408dec0387877c712486","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:40.275082728Z","Ended":"2026-12-31T11:49:40.348661545Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/paused-76bsrp7b/paused/c3/001798717780898215: '{"Number":1798717780898215,"Plan":"deploy","Branch":"13708abf10f5028cd5dd65acdf5434d1c81a2904","Occasion":"upgrade","Revision":2,"Run":2,"State":"Pending","Message":"the rollout is paused","Steps":[{"Name":"apply","Verb":"apply","State":"Pending"},{"Name":"ready","Verb":"wait","State":"Pending"}]}'
/mcsync/plan/pruning-uczusrde/pruning/c1/: '{"All":"2f3cfaf7117fc52ba22f476d546f56c274307ee7","Source":"b86a398db1f69cd4f1af3760b0cd1716a419307a","Held":"pruning-vi42rec4","Branch":"da2145e11c6dbe61ee219517e8f4faeb1ff7b914","Settled":true,"Execution":1798717779246331}'
/mcsync/plan/pruning-uczusrde/pruning/c1/001798717778357712: '{"Number":1798717778357712,"Plan":"deploy","Branch":"448e008828980a7798729b98d2a25285a9081611","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:38.402852603Z","Ended":"2026-12-31T11:49:38.515656497Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/pruning-uczusrde/pruning/c1/001798717779246331: '{"Number":1798717779246331,"Plan":"deploy","Branch":"da2145e11c6dbe61ee219517e8f4faeb1ff7b914","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:39.286870413Z","Ended":"2026-12-31T11:49:39.375994037Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/rolling-znuue7xc/: "35"
/mcsync/plan/rolling-znuue7xc/rolling/c1/: '{"All":"6870498f4ad23ba9cd7f3c8e3e5c42107d3d3393","Source":"e0fcfd1c3cfb558837a58aab096bb191adc07d1c","Held":"rolling-gvc6eyry","Branch":"c87a39c6f031b7b232608b4cfa30982ef100e1ec","Settled":true,"Execution":1798717782924545}'
/mcsync/plan/rolling-znuue7xc/rolling/c1/001798717781869477: '{"Number":1798717781869477,"Plan":"deploy","Branch":"ef7a48d37579c661aa93f4a727c7daf220f85572","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:41.939836115Z","Ended":"2026-12-31T11:49:42.011395433Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/rolling-znuue7xc/rolling/c1/001798717782924545: '{"Number":1798717782924545,"Plan":"deploy","Branch":"c87a39c6f031b7b232608b4cfa30982ef100e1ec","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:42.992820427Z","Ended":"2026-12-31T11:49:43.102362729Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/rolling-znuue7xc/rolling/c2/: '{"All":"963cd5306c238f42e8fb0e94fbf2238ebf016c36","Source":"46d2eb94cb33dbaf7855dec0f56f8b06629f1129","Held":"rolling-znuue7xc","Branch":"c87a39c6f031b7b232608b4cfa30982ef100e1ec","Execution":1798717782924545}'
/mcsync/plan/rolling-znuue7xc/rolling/c2/001798717781869477: '{"Number":1798717781869477,"Plan":"deploy","Branch":"ef7a48d37579c661aa93f4a727c7daf220f85572","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:42.066195843Z","Ended":"2026-12-31T11:49:42.128929933Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/rolling-znuue7xc/rolling/c2/001798717782924545: '{"Number":1798717782924545,"Plan":"deploy","Branch":"c87a39c6f031b7b232608b4cfa30982ef100e1ec","Occasion":"upgrade","Revision":2,"Run":2,"State":"InProgress","Started":"2026-12-31T11:49:43.142423149Z","Steps":[{"Name":"apply","Verb":"apply","State":"Error","Message":"ConfigMap interrupted/rolling: the server answered 503 Service Unavailable"},{"Name":"ready","Verb":"wait","State":"Pending"}]}'
/mcsync/plan/rolling-znuue7xc/rolling/c3/: '{"All":"963cd5306c238f42e8fb0e94fbf2238ebf016c36","Source":"46d2eb94cb33dbaf7855dec0f56f8b06629f1129","Held":"rolling-znuue7xc","Branch":"ef7a48d37579c661aa93f4a727c7daf220f85572","Settled":true,"Execution":1798717781869477}'
/mcsync/plan/rolling-znuue7xc/rolling/c3/001798717781869477: '{"Number":1798717781869477,"Plan":"deploy","Branch":"ef7a48d37579c661aa93f4a727c7daf220f85572","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:42.191325666Z","Ended":"2026-12-31T11:49:42.239156661Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/rolling-znuue7xc/rolling/c3/001798717782924545: '{"Number":1798717782924545,"Plan":"deploy","Branch":"c87a39c6f031b7b232608b4cfa30982ef100e1ec","Occasion":"upgrade","Revision":2,"Run":2,"State":"Pending","Message":"waiting for its turn; the rollout is at step 2 of 3","Steps":[{"Name":"apply","Verb":"apply","State":"Pending"},{"Name":"ready","Verb":"wait","State":"Pending"}]}'
/mcsync/plan/running-wvr4r3f2/: "7"
/mcsync/plan/running-wvr4r3f2/running/c1/: '{"Branch":"52f49245883bb6ca9d3a6d129bc45ed2a71ac874","Execution":1798717785287647}'
/mcsync/plan/running-wvr4r3f2/running/c1/001798717785287647: '{"Number":1798717785287647,"Plan":"deploy","Branch":"52f49245883bb6ca9d3a6d129bc45ed2a71ac874","Occasion":"install","Revision":1,"Run":1,"State":"InProgress","Share":0.5,"Started":"2026-12-31T11:49:45.378633914Z","Steps":[{"Name":"pre-install","Verb":"run","State":"Complete","Share":1,"Finished":1},{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"post-install","Verb":"run","State":"InProgress","Message":"Job interrupted/running-job: 0 of 1 completions","Since":"2026-12-31T11:49:47.010666762Z","Launched":true}]}'
/mcsync/plan/triggered-cg2njgop/: "7"
/mcsync/plan/triggered-cg2njgop/triggered/c1/: '{"All":"9579fd21e784163af8b4aeb09c05c0dafbaa31ad","Source":"3eed18936c6d9424767cea91aa8497923e7e9e68","Held":"triggered-cg2njgop","Branch":"bc81e3165ad166fc6454e35ccec91b2ce60abee8","Settled":true,"Execution":1798717792417737}'
/mcsync/plan/triggered-cg2njgop/triggered/c1/001798717792417737: '{"Number":1798717792417737,"Plan":"deploy","Branch":"bc81e3165ad166fc6454e35ccec91b2ce60abee8","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T11:49:52.444004564Z","Ended":"2026-12-31T11:49:52.476166526Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"apply-templates","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/triggered-cg2njgop/triggered/c1/001798717792742456: '{"Number":1798717792742456,"Plan":"backup","Manual":true,"Branch":"bc81e3165ad166fc6454e35ccec91b2ce60abee8","Revision":1,"Run":1,"State":"InProgress","Started":"2026-12-31T11:49:52.806601234Z","Steps":[{"Name":"run-job","Verb":"run","State":"InProgress","Message":"Job interrupted/triggered-job: 0 of 1 completions","Launched":true}]}'
/mcsync/revision/paused-76bsrp7b/0000000001: '{"Number":1,"Context":"paused-76bsrp7b","Created":"2026-12-31T11:49:39.836005798Z","Digest":"f0d034a5ad6f29aacc2aa8087598249163279b49","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":3}}}'
/mcsync/revision/pruning-uczusrde/0000000001: '{"Number":1,"Context":"pruning-uczusrde","Created":"2026-12-31T11:49:38.268906551Z","Digest":"b6db10e295b019d21669a4858825030aa61c6783","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/rolling-znuue7xc/0000000001: '{"Number":1,"Context":"rolling-znuue7xc","Created":"2026-12-31T11:49:41.800717319Z","Digest":"ef41a1e61e565fd52a61bf6db6129f59e6da9585","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":3}}}'
/mcsync/unused/paused-76bsrp7b/ad85d9582db09d355a48cab47d639a5e509be3dd: "1"
/mcsync/unused/paused-76bsrp7b/blob/bb83d9d05d199325469e56711507540c2f4130bf7162d3a53afcd509d356f163: "1"
/mcsync/unused/paused-76bsrp7b/blob/c272b0c45ff64a7677b853c34c3bea8ac8466d44ad1329bf08351a6f94c68a6b: "1"
/mcsync/unused/paused-76bsrp7b/blob/dac0533da21e8192700057f1e33b19d736104d2d4ab2b8ae613308767c82a639: "1"
/mcsync/unused/paused-76bsrp7b/blob/db4c0f0ba0f84f0fc0b717120e8833e0837fd2e21cd4d76abbdb12096df29b23: "1"
/mcsync/unused/pruning-uczusrde/blob/1cffba8158fc79bbf258f4c17cf66b36e722b6e08d15ff19bc33e3a0b31f0b81: "1"
/mcsync/unused/pruning-uczusrde/blob/436a8f49fc2fd985b8912fa689857e00632ba95420e67f93e37da4670cc9519c: "1"
/mcsync/unused/pruning-uczusrde/blob/bd7468fe013f840d4b29f5483f3b326fa54dea1702b358d1bcfd60995f3ae758: "1"
/mcsync/unused/pruning-uczusrde/blob/c3ed4ae2fd509f3ec081402a0287d6901c1b5c057c836a5fa6623ea9fd94f8c9: "1"
/mcsync/unused/pruning-uczusrde/dc479c358b136617676d920e213df99943960f49: "1"
/mcsync/unused/pruning-uczusrde/f89861193325b6ca1ed536860fcbc32f3957aa6a: "1"
/mcsync/unused/rolling-znuue7xc/767dde8463a099b3fed06f0a8b208758c8df8ac1: "1"
/mcsync/unused/rolling-znuue7xc/blob/8d7e9a567dc49914d03cbb70d46a73ea3432f689bbe4e0cce8a27daf08c71024: "1"
/mcsync/unused/rolling-znuue7xc/blob/4678eba9c8d2c5481ff7e685bfcaa7cdcc23bc10be89c6a652df397d385a96fe: "1"
/mcsync/unused/rolling-znuue7xc/blob/b1f1d4bb8f858085313787d86181d49f0ad85a7d5c800cb81df77c4c1b605edc: "1"
/mcsync/unused/rolling-znuue7xc/blob/e20d148d850f6150b1eb7447aa5fe95d2a6b814145090f7781e1955fc46c2dab: "1"
/mcsync/work/1729/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:37.315510981Z"}'
/mcsync/work/deferred-hamjdxsg/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:50:01.465286329Z"}'
/mcsync/work/failed-rlogmdyb/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:59.423014279Z","Repair":[{"App":"failed","Cluster":"c1","Resource":"failed-a+ConfigMap"}],"Reopened":true}'
/mcsync/work/finishing-iks4ceu4/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:47.741479771Z"}'
/mcsync/work/hooked-dxuqexar/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:50.247660544Z"}'
/mcsync/work/install-krx6eiew/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:36.509898012Z"}'
/mcsync/work/joined-2cgcdz5a/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:57.632631073Z","Reopened":true}'
/mcsync/work/leaving-vse7p5p5/request: '{"Run":2,"Operation":"Uninstall","Accepted":"2026-12-31T11:49:53.726547952Z"}'
/mcsync/work/offline-mxppnqua/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:50:00.935738975Z"}'
/mcsync/work/paused-76bsrp7b/request: '{"Run":2,"Operation":"Update","Accepted":"2026-12-31T11:49:40.821360387Z"}'
/mcsync/work/pruning-uczusrde/request: '{"Run":2,"Operation":"Update","Accepted":"2026-12-31T11:49:39.147515852Z"}'
/mcsync/work/rolling-znuue7xc/request: '{"Run":2,"Operation":"Update","Accepted":"2026-12-31T11:49:42.74254035Z"}'
/mcsync/work/running-wvr4r3f2/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:45.182962436Z"}'
/mcsync/work/triggered-cg2njgop/request: '{"Run":1,"Operation":"Install","Accepted":"2026-12-31T11:49:52.74251175Z","Reopened":true}'

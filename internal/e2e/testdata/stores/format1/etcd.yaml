/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.873402954Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.873402954Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"8957ff43-017c-4427-8225-7d51edc3e942\",\"creationTimestamp\":\"2026-12-26T07:41:14Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"}}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.873402954Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"","CompositeApp":"","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.873402954Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-izs5pm3p/: '"plain-izs5pm3p"'
/context/plain-izs5pm3p/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-izs5pm3p/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-izs5pm3p/app/plain/: '"plain"'
/context/plain-izs5pm3p/app/plain/cluster/c1/: '"c1"'
/context/plain-izs5pm3p/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-izs5pm3p/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-izs5pm3p/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3"}'
/context/plain-izs5pm3p/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-izs5pm3p/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-izs5pm3p/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-izs5pm3p/appindex/plain/: "true"
/context/plain-izs5pm3p/clusterindex/plain/cluster/c1/: "true"
/context/plain-izs5pm3p/good/: "true"
/context/plain-izs5pm3p/indexed/: "true"
/context/plain-izs5pm3p/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-izs5pm3p/script/: '{"Script":"1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76","Bundle":"743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/plain-izs5pm3p/script/plain/c1/: '{"Branch":"ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9"}'
/context/plain-izs5pm3p/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context plain-oks4gzme"}'
/context/plain-izs5pm3p/stopflag/: "false"
/context/plain-oks4gzme/: '"plain-oks4gzme"'
/context/plain-oks4gzme/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-oks4gzme/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-oks4gzme/app/plain/: '"plain"'
/context/plain-oks4gzme/app/plain/cluster/c1/: '"c1"'
/context/plain-oks4gzme/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.929067376Z","Counts":{"Ready":1}}'
/context/plain-oks4gzme/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-oks4gzme/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-izs5pm3p/a7d402f53e59c3fa5682f58871b35049f12bc2b0"}'
/context/plain-oks4gzme/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.929067376Z"}'
/context/plain-oks4gzme/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-oks4gzme/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-oks4gzme/app/plain/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.929067376Z","Counts":{"Ready":1}}'
/context/plain-oks4gzme/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-oks4gzme/appindex/plain/: "true"
/context/plain-oks4gzme/clusterindex/plain/cluster/c1/: "true"
/context/plain-oks4gzme/good/: "true"
/context/plain-oks4gzme/indexed/: "true"
/context/plain-oks4gzme/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-oks4gzme/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.929067376Z","Counts":{"Ready":1},"Run":2}'
/context/plain-oks4gzme/script/: '{"Script":"0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff","Bundle":"38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/plain-oks4gzme/script/plain/c1/: '{"Branch":"49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894"}'
/context/plain-oks4gzme/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-oks4gzme/stopflag/: "false"
/context/shop-f2zoazib/: '"shop-f2zoazib"'
/context/shop-f2zoazib/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-f2zoazib/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-f2zoazib/app/shop/: '"shop"'
/context/shop-f2zoazib/app/shop/cluster/c1/: '"c1"'
/context/shop-f2zoazib/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-f2zoazib/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-f2zoazib/9171272552ac98682dd04d2b694a22b244e8c785"}'
/context/shop-f2zoazib/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-f2zoazib/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-f2zoazib/499cfa9124410c5c9f3cdac9cc35e21156ae94f3"}'
/context/shop-f2zoazib/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-f2zoazib/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-f2zoazib/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-f2zoazib/appindex/shop/: "true"
/context/shop-f2zoazib/clusterindex/shop/cluster/c1/: "true"
/context/shop-f2zoazib/good/: "true"
/context/shop-f2zoazib/indexed/: "true"
/context/shop-f2zoazib/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-f2zoazib/script/: '{"Script":"f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c","Bundle":"24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/shop-f2zoazib/script/shop/c1/: '{"Branch":"dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6"}'
/context/shop-f2zoazib/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context shop-w34sifhs"}'
/context/shop-f2zoazib/stopflag/: "false"
/context/shop-w34sifhs/: '"shop-w34sifhs"'
/context/shop-w34sifhs/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-w34sifhs/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-w34sifhs/app/shop/: '"shop"'
/context/shop-w34sifhs/app/shop/cluster/c1/: '"c1"'
/context/shop-w34sifhs/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.726182125Z","Counts":{"Ready":2}}'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-f2zoazib/1b87f0e612430433eac10b0929e4fb9ebf19d8dd"}'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.726182125Z"}'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-f2zoazib/66ff2ca4de3128c639c0021c00887796140590df"}'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.726182125Z"}'
/context/shop-w34sifhs/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-w34sifhs/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-w34sifhs/app/shop/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.726182125Z","Counts":{"Ready":2}}'
/context/shop-w34sifhs/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-w34sifhs/appindex/shop/: "true"
/context/shop-w34sifhs/clusterindex/shop/cluster/c1/: "true"
/context/shop-w34sifhs/good/: "true"
/context/shop-w34sifhs/indexed/: "true"
/context/shop-w34sifhs/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-w34sifhs/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:13.726182125Z","Counts":{"Ready":2},"Run":2}'
/context/shop-w34sifhs/script/: '{"Script":"1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655","Bundle":"7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/shop-w34sifhs/script/shop/c1/: '{"Branch":"4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92"}'
/context/shop-w34sifhs/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-w34sifhs/stopflag/: "false"
/context/suite-56ncs2sj/: '"suite-56ncs2sj"'
/context/suite-56ncs2sj/app/db/: '"db"'
/context/suite-56ncs2sj/app/db/cluster/c1/: '"c1"'
/context/suite-56ncs2sj/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-56ncs2sj/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-56ncs2sj/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-56ncs2sj/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-56ncs2sj/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-56ncs2sj/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-56ncs2sj/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-56ncs2sj/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-56ncs2sj/app/web/: '"web"'
/context/suite-56ncs2sj/app/web/cluster/c1/: '"c1"'
/context/suite-56ncs2sj/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-56ncs2sj/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-56ncs2sj/362b73bfac34c75b773630bbff0e6da8e503ee98"}'
/context/suite-56ncs2sj/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-56ncs2sj/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-56ncs2sj/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-56ncs2sj/appindex/db/: "true"
/context/suite-56ncs2sj/appindex/web/: "true"
/context/suite-56ncs2sj/clusterindex/db/cluster/c1/: "true"
/context/suite-56ncs2sj/clusterindex/web/cluster/c1/: "true"
/context/suite-56ncs2sj/good/: "true"
/context/suite-56ncs2sj/indexed/: "true"
/context/suite-56ncs2sj/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-56ncs2sj/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-56ncs2sj/script/: '{"Script":"9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792","Bundle":"215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-56ncs2sj/script/db/c1/: '{"Branch":"7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db"}'
/context/suite-56ncs2sj/script/web/c1/: '{"Branch":"4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9"}'
/context/suite-56ncs2sj/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context suite-dem7bmap"}'
/context/suite-56ncs2sj/stopflag/: "false"
/context/suite-dem7bmap/: '"suite-dem7bmap"'
/context/suite-dem7bmap/app/db/: '"db"'
/context/suite-dem7bmap/app/db/cluster/c1/: '"c1"'
/context/suite-dem7bmap/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z","Counts":{"Ready":1}}'
/context/suite-dem7bmap/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-56ncs2sj/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-dem7bmap/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z"}'
/context/suite-dem7bmap/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-dem7bmap/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-dem7bmap/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dem7bmap/app/db/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z","Counts":{"Ready":1}}'
/context/suite-dem7bmap/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dem7bmap/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-dem7bmap/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-dem7bmap/app/web/: '"web"'
/context/suite-dem7bmap/app/web/cluster/c1/: '"c1"'
/context/suite-dem7bmap/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z","Counts":{"Ready":1}}'
/context/suite-dem7bmap/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-dem7bmap/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-56ncs2sj/349b1e978e77d56a39f63146991691eba9dafd3d"}'
/context/suite-dem7bmap/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z"}'
/context/suite-dem7bmap/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-dem7bmap/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dem7bmap/app/web/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z","Counts":{"Ready":1}}'
/context/suite-dem7bmap/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dem7bmap/appindex/db/: "true"
/context/suite-dem7bmap/appindex/web/: "true"
/context/suite-dem7bmap/clusterindex/db/cluster/c1/: "true"
/context/suite-dem7bmap/clusterindex/web/cluster/c1/: "true"
/context/suite-dem7bmap/good/: "true"
/context/suite-dem7bmap/indexed/: "true"
/context/suite-dem7bmap/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-dem7bmap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-26T07:41:14.77703621Z","Counts":{"Ready":2},"Run":2}'
/context/suite-dem7bmap/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-dem7bmap/script/: '{"Script":"764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396","Bundle":"788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-dem7bmap/script/db/c1/: '{"Branch":"0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036"}'
/context/suite-dem7bmap/script/web/c1/: '{"Branch":"5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41"}'
/context/suite-dem7bmap/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-dem7bmap/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"T5MG6HWTRMN2FAYYR6GJSAIIZJ","Host":"vm","Version":"(devel)","Token":57,"Seen":"2026-12-26T07:41:14Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"ac995ff343130dd6af80181c684e08c0ca8fb5f37f63ea14e31f35802c4fb960"}'
/mcsync/cluster/changed: c1
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzq/UIwpE3UC8yPOnRvjAHSMHArYIw+OUkJo05f9rnftCc
    SMMAqZKbMCb7ZRitexn4m6RStOg+7Pz7serttnJMO5Pjez1kPGya9xojqu61WBlUQDSUca
    yMB7NKYpyB+D1fQBtJxFpgWHOjXiucPp7sfVJQG1yqpu69aKHMI3cMxC0mwNF0yRqA6H3u
    z03eq4gAoIo7fECD7GwKIxgo/2YguSdYQLuFHnQfruLB3Fv9UMLt/NpXXemj+q9R17DQrd
    E3eH2SJjyYfF6ck14LoyqgoJ+yM+M1H+antG18V5W57UKZxSlygui3Y9VbDtW0fboJGQFn
    Qd422wL99QbNdFR4m+W/53pXUITKuV3P5I8hpEw0T2MllDDpB1AWjDEAmYgpeUrm24O/m3
    E3oMQ9rNU/xD32Dd3IPkidNQBrsba8cpy3BHSCfVH0YVB4wYmB5736SMaRuWlootaRN2Dx
    8m301WRVDl75VLH1iqeJFxbjFZraV/7rNGfdUk8fwNVk9tc6eIpMX4/O8uIn/xmApma1n9
    VeML0inOC2s=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/event/4711/request/002: '{"Time":"2026-12-26T07:41:14.795464581Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-26T07:41:14.835480719Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-izs5pm3p/request/002: '{"Time":"2026-12-26T07:41:13.73988536Z","Reason":"Accepted","Message":"Install of context plain-izs5pm3p, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-izs5pm3p/request/003: '{"Time":"2026-12-26T07:41:13.771741565Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-izs5pm3p/request/004: '{"Time":"2026-12-26T07:41:13.786725915Z","Reason":"Accepted","Message":"Update of context plain-oks4gzme, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-izs5pm3p/request/005: '{"Time":"2026-12-26T07:41:13.822107973Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-f2zoazib/request/002: '{"Time":"2026-12-26T07:41:13.099867367Z","Reason":"Accepted","Message":"Install of context shop-f2zoazib, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-f2zoazib/request/003: '{"Time":"2026-12-26T07:41:13.21341133Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-f2zoazib/request/004: '{"Time":"2026-12-26T07:41:13.594914109Z","Reason":"Accepted","Message":"Update of context shop-w34sifhs, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-f2zoazib/request/005: '{"Time":"2026-12-26T07:41:13.664103323Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-56ncs2sj/plan/001: '{"Time":"2026-12-26T07:41:14.425343695Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-56ncs2sj/plan/002: '{"Time":"2026-12-26T07:41:14.437336176Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-56ncs2sj/plan/003: '{"Time":"2026-12-26T07:41:14.448221001Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-56ncs2sj/plan/004: '{"Time":"2026-12-26T07:41:14.448226949Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-56ncs2sj/plan/005: '{"Time":"2026-12-26T07:41:14.460603061Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-56ncs2sj/plan/006: '{"Time":"2026-12-26T07:41:14.489641577Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-56ncs2sj/plan/007: '{"Time":"2026-12-26T07:41:14.507119184Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-56ncs2sj/plan/008: '{"Time":"2026-12-26T07:41:14.50712352Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-56ncs2sj/plan/009: '{"Time":"2026-12-26T07:41:14.507194355Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-56ncs2sj/plan/010: '{"Time":"2026-12-26T07:41:14.507198471Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-56ncs2sj/plan/011: '{"Time":"2026-12-26T07:41:14.507203178Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-56ncs2sj/plan/012: '{"Time":"2026-12-26T07:41:14.718799711Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-56ncs2sj/plan/013: '{"Time":"2026-12-26T07:41:14.721873512Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-56ncs2sj/plan/014: '{"Time":"2026-12-26T07:41:14.726039726Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-56ncs2sj/plan/015: '{"Time":"2026-12-26T07:41:14.726044273Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-56ncs2sj/plan/016: '{"Time":"2026-12-26T07:41:14.732106497Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-56ncs2sj/plan/017: '{"Time":"2026-12-26T07:41:14.738342088Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-56ncs2sj/plan/018: '{"Time":"2026-12-26T07:41:14.742979533Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-56ncs2sj/plan/019: '{"Time":"2026-12-26T07:41:14.742982778Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-56ncs2sj/plan/020: '{"Time":"2026-12-26T07:41:14.743030569Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-56ncs2sj/plan/021: '{"Time":"2026-12-26T07:41:14.743034986Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-56ncs2sj/plan/022: '{"Time":"2026-12-26T07:41:14.743039012Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-56ncs2sj/request/002: '{"Time":"2026-12-26T07:41:14.377949357Z","Reason":"Accepted","Message":"Install of context suite-56ncs2sj, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-56ncs2sj/request/003: '{"Time":"2026-12-26T07:41:14.507659657Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-56ncs2sj/request/004: '{"Time":"2026-12-26T07:41:14.695352709Z","Reason":"Accepted","Message":"Update of context suite-dem7bmap, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-56ncs2sj/request/005: '{"Time":"2026-12-26T07:41:14.743312879Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":1,"Store":"s4ozat6k"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711"}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"8957ff43-017c-4427-8225-7d51edc3e942","Hash":"ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed","ResourceVersion":"662","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/plain-izs5pm3p/c1/: '{"Intent":"apply plain-oks4gzme"}'
/mcsync/inventory/plain-izs5pm3p/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"6ac3bb67-a985-404f-a558-04f674ba7a8d","Hash":"a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-f2zoazib/c1/: '{"Intent":"apply shop-w34sifhs"}'
/mcsync/inventory/shop-f2zoazib/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"d83e5995-8c60-43c5-822f-ffe6006d252c","Hash":"1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc","ResourceVersion":"656","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-f2zoazib/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"44f9d2d8-878a-4cbe-8a9b-4094e6fd1d27","Hash":"66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8","ResourceVersion":"655","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"1ae004e7a481ad192473bf2d9f8f0cfa"}'
/mcsync/inventory/suite-56ncs2sj/c1/: '{"Intent":"apply suite-dem7bmap"}'
/mcsync/inventory/suite-56ncs2sj/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"a692639c-8faa-4541-ae60-1220670a2b35","Hash":"5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1","ResourceVersion":"659","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"7bfbcebf717b13ac57ee0ba28d3b7651"}'
/mcsync/inventory/suite-56ncs2sj/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"1c908756-f4fb-45e4-92f0-ed603695fb75","Hash":"349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e","ResourceVersion":"661","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"acd25f0d916cdfe1aaba968f49f5d537"}'
/mcsync/key/e3775393: !!binary IXNlYWxlZDp2MTplMzc3NTM5Mzpis+Oma73gU6jeodYd763ZdhnyaJy7YkH2EXlF
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-26T07:41:14.795385263Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-26T07:41:14.795385263Z"},"Account":{"Namespace":"stored"}}'
/mcsync/lineage/plain-izs5pm3p: '{"ID":"plain-izs5pm3p","Name":"plain","Head":{"Number":2,"Context":"plain-oks4gzme","Created":"2026-12-26T07:41:13.786650192Z","Digest":"cba04640488088f81abec5cab54bf54a8dfbb2ed","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-26T07:41:14.151803301Z","Reopened":true}}'
/mcsync/lineage/shop-f2zoazib: '{"ID":"shop-f2zoazib","Name":"shop","Head":{"Number":2,"Context":"shop-w34sifhs","Created":"2026-12-26T07:41:13.594824876Z","Digest":"3ac17bb6f76c6e65abdca1f0503558f4afed6c59","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-26T07:41:14.151996448Z","Reopened":true}}'
/mcsync/lineage/suite-56ncs2sj: '{"ID":"suite-56ncs2sj","Name":"suite","Head":{"Number":2,"Context":"suite-dem7bmap","Created":"2026-12-26T07:41:14.695172902Z","Digest":"97f4a5d7b86d3afc9fe0b9c65f18cf0b5d5d4690","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-26T07:41:14.695172902Z"}}'
/mcsync/manifest/plain-izs5pm3p/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-izs5pm3p/a7d402f53e59c3fa5682f58871b35049f12bc2b0: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-izs5pm3p/blob/0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrfucOx92/x9fotPjliB2uCqmP6XkVX52Z0Vdt0CH8omn
    sKYNVGzzDLWKAtB8cCOZsRYKY8ezLjLoAMPyyxO5fmPtL045ZUIJiEO4YeWWl7dRAR9AbO
    GsnhnX6zGYlEAJVTkY8rXPvZ1mpW6xLa4iALOn3Ra5fXj8Rpaf938g9h48hPJnBMegvn/q
    KQHIveiyI4s/VnvdoXp4lU04c=
/mcsync/manifest/plain-izs5pm3p/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrAEfPAHq+HBYb+q/W0oeErUoo4/1dS8v/O20vDSWKy04
    OdShw6Lz7L7UFiNYGk4xVZkAKrMVybbw6QG6XiiUc098nnXjv/qB2OVE0FKtdaFmqJNgzd
    Ff2/Pdou08Bec158UrXROhibQLKY/eJhqQH5jIfWSTKDDKbDCm1R5mvMEZoZ3MZniEJgoW
    T7YKrx5qdy6VDNIk9lHVQEc9o=
/mcsync/manifest/plain-izs5pm3p/blob/38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpvviULT/n1vvk69WTViqGn2suvBL7fV+mQpAkSgY6mI2
    aYT6YMUOGDB6iMNz1YaHpRHan8z5vDhd34KzVgpbWgoMyZ4zC6wUX8M9aC8zMWOuZrF+Tb
    oCGEWTsmIQVOMhudcDsh5VI4lqkVRZyyOqh0bjS6BihlwJkNY4cl5xmqAsd4crHN7LIAz4
    xkbF3//h3QysaAAr7NItnkP1egmUOvSHtdCl1al5wQZyw99fTkkPoWRhAykRY2aZziySAZ
    5duZiJbiCob0z4iYAtnBA571V15VBRiAcppJ6JqROmumvdIAuFQ5X5KDafQj6SaURiqtkM
    bFCwf0syxSsPU=
/mcsync/manifest/plain-izs5pm3p/blob/49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzr3VD7G+L501IJnFqNqlzEQZCATH556IjakWqgbFdUlrN
    wl7VUrs+oiM1Lf8LsH4Mud1SKxphwqBbTixuHrJIN0T0tsCTspeWi7jH6FHjbelw6F6iXM
    QVcXvhmhKOmOQXgzLzy+K6vrom7Hqf1cQKldqiKTU0T1df6oC6X3u92khbUO6XiaqbevjT
    EzsTkfE7Bb18lc7oYlACSY6NQXOzKdnjxOkWbsPFF4SvSxDUIZULJcwbtRuAyXFoZwWDaU
    LvVzpIM+iyAx9XzEC/dIhTVGv3xOVeNfFDcztv5ne0kvwMVdhLSZCJkKPOsibZlnByUdLe
    dkBknWo5cSPg==
/mcsync/manifest/plain-izs5pm3p/blob/64f94b895672717c4ff906ab97493e1b222c3485e83903ad3e5a38707284e33a: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzoCzJ7nnEZK1dZzitGeTV4rc2t+HBGGPWZeE5EWKOBLp8
    vjHZSkfOBhCHSBR2ky+Pk7EVv8mBBWSMt9dlKyBsYWXbqCGmZ5QMY8aYCSGEvrU9QAbLYB
    wHhIygTtpKi5C7owYc4t8uHrzvLQOL05Ryi/TmmGy01Tl1qwssg=
/mcsync/manifest/plain-izs5pm3p/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpJx2HwAq90+9P1wEuzX9UqfZt1LyXBqfH6tjr++faDQ3
    gG5cnad8/EvIphdxRIOUMG8MBxCpDoxVGaj+1ZiXYEyVcpivYjgtuDFn4FbxQyA5Gss1eB
    TancW07qmiSkHEfslLUT1MHFgV+1xgE/rEqcP5Z13FXqPkwX5Qoqfcf2IvQ5SM32K4wrgk
    nPbMTJvF/4zpcw4viVSODhv4al4Kp7tPET8flRC59t75xG8kfEcpZngHETwpYu0C+LPUT0
    wolTIcpAqQxzOhNWTh+NgXh9nNfM7DyuAAHHgMyjg4XrkUE6oXm2BiVFOBxAMeWmo8FYoF
    b45R82hhuT7b43
/mcsync/manifest/plain-izs5pm3p/blob/c38c88ba3c315f9685a8be18d5ca06c1856464a3aac08f484a34ccb7ab6a6768: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzqe9wG5vqI7FlzAoHWlrIbgCznYo2xZWfy6ogum3tqDYY
    hLgbZ7IMkO3gMf/LGgA275ABwLY/ziv1U0nxFlT9hjbXqjVyD0SR0Q9TYs84SYuFRZ8osC
    vZ9jh75jjFA0szZ4HmsQ2t935WbpJ4b9TJ1m1FZO/cbN8Hd2
/mcsync/manifest/plain-izs5pm3p/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzoUcB+PT/+yWgKwAexVXi6HkobcmaUMqcDwwHLZQzsLBY
    ZMa2imoFwxUbYxXTWI0E2NHvasRyEqSoNOot4PbUqHpMaVBm15CAuVttbaGjhbXaHeDjWz
    0MO4lA14lIbx8m4IU5BaYXDT8069dtQiKPD2M/fThwxon7dq
/mcsync/manifest/plain-izs5pm3p/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrWzv4ZRax6v3DxnvruH5JP64/pgSVvLqpNtcN53PRNqP
    JytyPD6hy8nNPVsyHEIkYbfDS0cZagzNmJsT9zWLG88ULOvd4Ze6OC133iN8fdNaMLSV98
    3yxJlcyoqvMw27sk/6fIh4y+SD8uT7ZhncsIKKt5TYG23/SHD53BIAKpr22Jwy3WhhxRGr
    Kv+8eeD/esJL7jW2YugAUA5+bf154hskDlwzMY3evFvQp7fMnaKhS7i47rq0JX+n2YgaGG
    xWA42PHWf8aj5enVigDMRwyQDke5iWVkO0vyRUXFFfzVmSxLqCaoVu01gAZBMLCEGw55P0
    Io9EWeCMNIMw==
/mcsync/manifest/shop-f2zoazib/1b87f0e612430433eac10b0929e4fb9ebf19d8dd: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-f2zoazib/66ff2ca4de3128c639c0021c00887796140590df: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzqc7/yPwo8WCZWqWrJYFf/RWNyrvUVPdBQ7JI0JbKZgtb
    6wftIss6V4WZUpTmAMt7bn+LdSRSqlD/2iJls1bXbhtf4+BvqvIlLCOt+rLxN+uaPna9qc
    nB6uoIkWm21Zsw2IejpZDg2aRZCbdCM5msgZSMi7zUx4hO5sJhfwm7q3FFEm+u6jDfOlKn
    5riA==
/mcsync/manifest/shop-f2zoazib/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzqxu0xo2As9I1PutQW4M4SCmXmJ6B6Gbz/ExN+OKyIhrm
    lytzxdQ5LXCHTcOtHAaMp0xbWSKgHnuXNMfpFNDgwnAL9Jlut5rYRKhdqH7AXddq0H9X0U
    VfAZQndxltphFGQOFBfUZS29z/Lqf3TOveJUabsUN6V6Z6fAn2w3RXxsZYQDsLQcPlgsBb
    AwBg==
/mcsync/manifest/shop-f2zoazib/9171272552ac98682dd04d2b694a22b244e8c785: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-f2zoazib/blob/1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzqe/EFaZ+2lBFAuYQttUZLQigkGiWwWsLKXiIxs/xmeNP
    Yc69S8KTj7B1oCknfLUe8IuXNDjl7gCQMXNPTL/oMhEzdGxrA8SIlAn0sCGPvLaa+B7LTQ
    oWtE8ALW2o3/PyFlXShOOyPAc95kJnobHHgQklQ4yW2KN1eumzdo+D6azcFdmXoUyA9pY+
    zcNdC3rJ7bkSYVbHiEF5cO
/mcsync/manifest/shop-f2zoazib/blob/4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpO4EcRFaDf6jzmX64luONzHs87MJ4quivmSZoi2HpkU1
    0ZeqqPTILZ1kCfbc/eDHKrkAhQN3Ptni20yb1e5e0v92kDFzqhWNdGt7DUZ18q2nbLXb72
    SnWQwDHn9DSvfTxy05kHWV1D5U4bl6lMGNSNtkKdI8M+ya8lYJ1y3VJDr5zWLkRViMWCPN
    C0Fsktu0/mqoUKxy/18Z4xZmLLPo1gGE5boYF4KMDqZ4zn7Zg8v2teHyBRw6rLvYLBU9RE
    PUgmw7iFhiDi5s3YjIwh+A74IpHqVALB9OXte5JCZSOJHiW1JWqvV5Dn0UzA5bohU2hAnf
    bv8zGv5LhsdJ7kINeaVOE=
/mcsync/manifest/shop-f2zoazib/blob/7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzosZcJOaFieHAqvrZURXKTdCnqtNp5/UDC9JYGamoyGBT
    OkZZ0NPd3i1QdlpIf9+RCvwFW5gwvqzemaO5kRunZddFPKH7HM65/ybk+A+HWUjO1GmvW1
    iMYc7LaTQ4FcRuMFt5rcYUU7JrGlIjKZJDy6ULweuk/cOXvl4oCmlzhLw0oD2/RvgcCkMO
    YTVfvCtFwB/7CzJS/Fhe+M4J/qcsK2ZYLI2qnIkCkve7aOqDDAPEivDgrHTpOoUhsfDuX8
    6P+xCeeZ+1Mz0BSVOf6TH0EoHA3lbIQ7ZQ7bmjajDy0tJ5SN4XsMVusZQZeoCc5Mafwc1M
    Rt/RJ1y8woaMtX52Q=
/mcsync/manifest/shop-f2zoazib/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrbHLVGyodswe/IK3E4y8BhQOjkRiUg7qy7hZ6H10INKW
    rSjyO6pjV0Gvsk0M/zBwPuwvLlD/AuyzJrDyXTuFbisqpnpnDavjFMWSVQOSzchx1AQ0A/
    jIfuUjOqzzpBXOL/BG62MFHi5bEY8nHbi34bMhSLWCtH1sEJA5HAWcM0qy8uWzFkZ+pqeq
    6WSFSuVUh6IfIs4rxscWoVBdpe0PttAy9heCJetCa6yJXA1m2EK0IziM060qEDGkA6t0hf
    lqTq6VmV87uw/5glI0IgnhMQARzLskhH64nt18/TN79+dVoToaFFT7+VR90/620Bcs/SMe
    XpQRV1U8z7NynEU18Q
/mcsync/manifest/shop-f2zoazib/blob/8025a925a8ac9fa933a7c8892bea21d2aa7f12936148ac125381244d8dfc7a55: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpMSFoMJbOTf1D1ZSKONIIQDQnHq6efaY9fbQM3Aroxry
    9CNhVHahx4XU8b+1L7tyyzppCIX/YWpn6ncUoTq/C1gYTg7h1itNE9yf/L/YfzrimtCnhg
    al0CntwdpRf3HEH4WjulmfurA6ha3c+G/giIQ5PVDCWkJjFGikvfPetpJHULKz2bpegKVU
    U42PgMzQLm6hTng0wW
/mcsync/manifest/shop-f2zoazib/blob/88155c3509e7bff6c6e072406244913da2fccd2c380f7631c712b7d823d42a74: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzqRdwiabLlTxdsF95CHM+52bryu9p+9ocrPt3re9ry14W
    /5jsQ9dBEv7LZwzFg3xZXQaAbNjRjnoyZxsS2xZ/kYe9hy5I1yR0yoB6Ztl7Vy/oYYX4FB
    Oa5kZruqXNXzKImnnBKd9i6cbLtdNzjm0xXUUghbLoGWluHfP7fuw+HX/SbDSuSSSo5E9z
    EEVYMTO1QW32CGJn3FB7AB+fM6Y3Dd6ja0IEo=
/mcsync/manifest/shop-f2zoazib/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpqPJt6UER25DcJDV69xn0C4t18RfyBJAjL6BIDtWr41/
    gtCpk+H4XLGLuXPbvFpesxYxGStKY/Bz5Cq46ZaJqqZXcUM5Z5BpCrBFae+oLpp2+wsrI6
    KQizCU2C+/pXh3+2x3iQn4DqoSEsg9yOUqoTMRQ2/MVl/8FgCuNYdGwzwUIFwZkC7DvqaW
    alb6pazC0iPLlQbuRK
/mcsync/manifest/shop-f2zoazib/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpvZzj/9rj29UY5h5EcoOsFMIldX2xv94rG2ECGQm/yiB
    oQYUEiIf3HNTEJzYky/m/e8wlTgq6ZsN3Zh32YdvNJSIAIcxQjPLtW/4DGF6qMjCqrRFNw
    yCJyG8/zj/DTuR6FL9VZknHuutgzBMn43BydkqIwnKSZiHjXJwRQSDvWUcuWwX0sYvGdZj
    JL1IJYD1s8m9svZqd0Dx28nCJoLar+aJtL1pfC/vnof0gTY64LuaXIvjXWZJesRehvjgIc
    csrp9pMAp5G15XrZCRO6VUUbuueR18cIj7BOi76xYbA0KuDcva0lOnrfdy5nqNdNxZcjpZ
    HsJrs5YMUSDCUEJGHN852W
/mcsync/manifest/shop-f2zoazib/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzod2N28EFt9IAt2j5JPQGkCxCFKNC84L2Y9No4jJKYp/3
    kaQbFZzHnDRlOQzxhIzvZuvnWgjIr97usXPNTBsYcwE2efHoFMYW6XdSjADcxC2ECzQF1G
    n0K8UwdIedt33FhdSEmC43Q+MyEFKnD/Ise3zmpKn8C/JywSD0ZUhfJC2QBtXG1zEqci6V
    pSix7gW93kBiFTrCuJ+J+stvuVcUlsa0psU+M=
/mcsync/manifest/shop-f2zoazib/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzom0qlNcxCwpsEu8A+08G5qxm2tedKUe5APx5XlnEkF6S
    oUT7rMpuSB1eQrdlZYTv3UuIEBwoOaJg71YZq6LacmRZpvvSwEPla1ha0cMCeWd4r25Kdx
    mYLVRBfeRM/nJBqVKfIbIGX7+3HNUld6vG39TTljteal1uwvK9vQLIdwnb4p7Pc2q4CTKf
    sBXdsBXRmmKSztsXGtI+Oq
/mcsync/manifest/suite-56ncs2sj/5ad7298472511109af572f3585d30b58d20cdbe7: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpYYKCLSJOqZ5LoHxAFeoMKwGBrKAxVO7lH3stAKVSlYm
    GFK4g4cmKs84KjDVvYp69FsYzDVKEhSRihq08qYjSsZzwlCgZPsCqQ8p7rAs5y15eqOD9s
    xk+sgmu43Tszh3+sGi9hfZp+fL2B4lLHjJz1Luag2SDRm0yUuJ9gdA==
/mcsync/manifest/suite-56ncs2sj/349b1e978e77d56a39f63146991691eba9dafd3d: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzpi8ZNVtJsYgrdKjwvRjMiMot4V+ECgLYQ+xYNKN1+tE5
    W6cvseIT+C7Ef45wdpY+3U2DIhtwIjs1M9Dx5048XnphKnsn1ba5P/slU7e362JaA/kcmC
    a/avOu4gxBL/16QtoxyfK40xPCa5qmdb4CYPjYCauE8jfxbswWnRHg==
/mcsync/manifest/suite-56ncs2sj/362b73bfac34c75b773630bbff0e6da8e503ee98: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrAv5SSLLwhvBPvbkFMpC6g+41N0XYgNBOwiGQo3Nig4Y
    4R1CR9WXV4gbv4Whm9n8bLOwUWjq4hGcFV98Q5YwtYtIE1gjiKZhEsEk/UnqXtBvwU5s53
    BKJ8lJyWzoW/zRe70za7BkW1O4YDNp+bRKPHkgtPfnnFeiklFPE4jA==
/mcsync/manifest/suite-56ncs2sj/blob/0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrcSVwZ5a94x+LMLX8Z+r76mtVXk9Oc/SeXr388GzuVUK
    6dKPijjWsqjnv9u+347wuWaTeeJPnoJopLuKCRP1/QppDS/dh7M/1/ib15Z4WuPXQb6Ikc
    H2T50adCpxS1wYHSJYI8AmCuKLVrZ2p80Y4NLmvzybuqlA7iK3THVZRzeQzvJp2EwQey5w
    zI5bws5QGU8qsnWe0QIPxYd+klAKSBvk83Iu/TsKieYdO3ecf7+Xi7MDnqdn0cH+VGuEsk
    eSH/gRac2qwcPJu0PnSGSSDexAQtk7bxwI0SYDbyEhmDd3bCr/uy0SpryIEX798HCG7pZB
    TtWxZnc85LS9+iy0W5zSCwMGT7BBbjXvxFpA4qdSXEfNQ3/n6ojRj43j6ySSyeL13ipVOs
    x/pUVGy4MUa/pFvWrwVNjQyk5USYeEymtgXOHpI5phKbw3ej9F7NVyWgDyyHlkkw/HyAAT
    eDUuNAjhDzwmIVZbtFQFsTXGopxdSGOByJCa5ZdI6w+YV1+0BSi6e1cKCeLDzPVsVg2tMJ
    WI+tvk3fCJR7POsgjVWnKJVIhFGCbCKmJNBtLlbFN24DlVFBFJU+aWYlDu8i3ttmAY8nmx
    eK5Ni/ENBUp6l07PXejvzNJhz3ZcLmFBLTvGbiSebRvLc5flaWlVKTAXCTeryjjdc22Cyq
    DfuqS/T37foT/Eg=
/mcsync/manifest/suite-56ncs2sj/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpusKQMQZ7Xo+oFumjh6i32p5B8tXCJZ+45JwGChCzrHl
    UXEy8eUHTcgHC4ZqUpCfgMXMwMILuaraM7Y1CyNZE3mYifh0iIhb38InEiB6iHiaUzGqtd
    D2K5fgSsEHKQv5NWoyNiJAtl0hFCnXYTOwNtWao5CaH1XrekB9RYt1ZMY61DCiCwibVH6O
    bMpwcoQv7QncoMOJa7KGvl/AMDD1lGQC0nYwZj3dsFk8mCH+qmr7mQSpqKwncqKVYXAaGg
    XHrv/kbe3yYnboR9WrG0HaCftahw5mHKub+BxkccADhoNVHuC0mbqSfan02+hdRg8TN6lr
    yxcrxYKGqsaJ5VRFTxJwdYhEUuPPjCNRH9sAx8nsD7EpT02qfFwf8jS9mW91zG5K2b6aTV
    7KSZIFU8UC2PFxB6pZU=
/mcsync/manifest/suite-56ncs2sj/blob/5b18deff4513cd7b8a8dde65e2e77ed297d2d9b64d0930d21e8e2aebd3300b62: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzqbzFJE204JNsBAlxDRHYx6Zm7VgyWKFmCRVDZN7SOn5l
    q7AwmNq9jT5HigdblvKg+VKJrf1tNbbfJ7Q8QscToM9Bl1jO2R5CdjCwY3W7QI+LcUCGCh
    bxNuqg5iI7XBNj+rUg0YdfDoEzharRqcooJfe8oKkqPnmWypczy4U302BeaVoHLS2EeNhn
    LAEpk+d/5EGaSuiBux8Fm8lbMdiWN5Hsd2DY1xL7rw0tWRftQACBa5EaHxUdCbIfmUFsrz
    1Jz1lAsCaxRn5CQtAKK2K3lljDGg3Fd4Xw8BabAVCrbrVbI9e+UTOptDxWMhvW19IeH+sf
    g2Z7kZe/nxsmnogCm1HnW0Nipx4a7aoTMZKq4+ZiFlgH+oz7APuKeKkOBigVzT9ck+OWoa
    b5oFKgVlJck9bZ/meqEvVa1lHZtcwsf23G0i3DhV7UzNHzXPAsk=
/mcsync/manifest/suite-56ncs2sj/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzqPXIR1Gyw5Bmm/y4OzKu3A201maLOtIVehs9jeka27X7
    5MmC2JrBiWiwBh3va9BfKdyE2kT07IO1QGcNNeF6NHxNcKxl4jcyyADjijesLCbQLUDji1
    //PDUgEfwzbgQCf8j9qiT5PV6VMlzcZyTVXoU43vDexwQuyX3hwwREFkP8uysnsKgJ1LD0
    lbFaLMxoiEFPjO42YQpP8rJeul8dqnUv+xJ/pI0JVbiXYhdNyDJAu9QORWFjL+c7GpwzKZ
    pty094uIW+aUPtIoYkPA8GC88I+fkbnDore1TfzVli8CYur8YSyDsrbp14OWBKRe5BN0lQ
    dhAzK+gZfJLZvRfUuqsVNwFI7JCqoL51li3SIxvlzISaoI8wIG+YV9vr5Cp1qOE77Luksp
    MWo9jOQuLpgD2UxweipjYaDaxYNkpf3XvT02IA3hLit9VWzIBiOt5z2aOeqZc1Ct715cXe
    LNtu0DvAro52A5yqMDmRGqtDQ3wqkOlLjR042kyc9LbMKnFnxDk/BT7Q1o/TroUJfOIKy6
    7hoC2rCHoBaqjLCfCnxHjWtyTAL6TJSEyU4mlz4d1PohB/RdW4kTJSuvo+tjr3H3Yab+tR
    Umn8efSPpCI2YCkdhEhLLt+XD58pcoMjk43JttIfGU5ROjz2dNeYucdfjcsybeLolMqNd2
    cQsZxDi22jw0wyQu
/mcsync/manifest/suite-56ncs2sj/blob/38e6518fea0fd66d67b71bc4ddff14f36415ff11c1be7f81e72db31aa6d18aa9: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzpf27B1C9+xLeSBCvcBkNzGeQ5SfwmF83PV5FRlEpSNm6
    buD2FCPmV2n1P14GhS8FGeIK95cOp7h9Zjrg06xwXgw8BgSGsWUUpjjuzIi37Z0w2pkfBK
    uQ==
/mcsync/manifest/suite-56ncs2sj/blob/764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzqITCoc7igtSIS7R04NHQFtFyyTowH0tmLo8jr6ddw7Re
    4eMZI6KgnZdzPYrk5rDanjqjE5UczYzWCaSKAjRbWy7ZOKiDXIYTtayFf/jFLvQkbBg7rF
    49Gx85QVxNEtcQVsXZIKZdvTkxEqYCIsBFaZTJ1ytBRzGIfc9BKEek+1xthxtLML2HGcCM
    NxtkpJt7ukyfL5IpiqTWLiGBt6xCIChIsbPB4ZIjCf8kExJnU9lEDK0j2NwJ+9hoLwEDB2
    Jaw6kBJAbzPUaFQOupSKChBCeedwOv5+ecRKGlNSymNSIedipWdFlTXNdZGpQhieuDJEG2
    edzvE=
/mcsync/manifest/suite-56ncs2sj/blob/788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzpl7ChXxm7USbNmCz2/CQGmFdZwRa/wTpbvDLJ5cMcKJn
    rBjnzkoEe81rKcyC9PuGKamhzPAlYYmWZvWy089SU3HC6p/cT/ZSOgZCLSqos6BzLmlIc3
    VXh6xrAZ1gm318ro+E11LutI/X5fCKxAAhsxYllgbwbau56ZrIcP86KNp35timCJKQ2DL9
    VNoD+9aIIjX/rE4pkxM+GdShCQWEhtek0CFsal4ugsQzEzWcQrzm3EUkcNOjRayCUx+k4A
    q+UW4DWPpgvXHNxtzeeUQ3SSB7ht6qOP1M+5v0gfZHqD4NB/pto/xUqgdha9gZaMlBhIIB
    8e2njkzslJoVEnCjQ3RE+skRi82oN2P00Zuk2RkV94KKBDcvD0CvInx5pKYOk8GUd1giyW
    q5rA5aBFD0DaiWNqFTqIk6plxTN3S73vsjGhV/Ss66LPEEAZvSMV5Bizf3N7ghATpvB1O/
    QEsP8eFTwEmeYH3JOld9xY178z2UmtDOgTMo/VLVHgSfKmLgapifPtnp//rFqegdxJBKka
    rHOUwZ609vZDwMdRqoC52O6wCpJtPZecAyQtT44+C3G/X+UjGCje5lSNcemvw95hRSgw
/mcsync/manifest/suite-56ncs2sj/blob/940b29d798c1a215dd2be052516fb60d5b567153a2abf45b185dc3f56b0d2a97: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzosn8iR0V6IaOeTT1d54pehkYLB4lJZrxltemUGyY2gcG
    wGqPXr3mR1p7zKhwsaMWKj6y2La4m5NVsx8BWguyztgQ6ZV/XktJYEKi2GcuCbE9yHu7ZS
    TheZeymkV6EdzV4B5r9iSNIb7oRMAdW3UW4Pv3UvkQGkhR1LB3Kgg8TeLHo+sZtB22JGVA
    ==
/mcsync/manifest/suite-56ncs2sj/blob/5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrA9i8GcBZZZg2O4o3JJv+gVgeKqrkXFTUZkgcq6BeGB7
    tdsfbHu6+DyZy8i2cKS9A6U+14o2Tf0bNKq7ul/09dVeMzG/IZQe1wBMg8wnDV6s04FOWM
    JXDxGLKGgUmqHO2wXvwVzMYScC5pIhL84mdOvmikVUMIDVKSQ6bGh36qpkGhs4GttK7ecd
    c07c6lpVDuLj8TwW/DATo8m1Xx7mrvkp98zvjd8HjLJMeVjTQtQA8iJCzxEuqjMXTOkGUY
    qcJK0QiWsy3/Y4LGlUabpMDkXVpL2wH1i1Aq6FaDUUZHuUqHYfehORSo7bg4+kfq2hrNRJ
    E4YQfDz488r+4tMxQMDOixoIqrbF0pp2VoFQHCsgIpm5/COll4b1pDv80jq3YPAn10WhqI
    R0HljvMHGkWrJ0hKmg==
/mcsync/manifest/suite-56ncs2sj/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzom0HXLRmApj+XQiu8opA5D5m8vfO2h67v7Uw1ZvSZKhs
    ylvPNA4p7J86rY+o42kwBTvqVVml+Z4+cJp0Qb+rpNtQ9V+b8lLkaBheOBNYour9ED6xBa
    efEg5nRweZ8NXugGv9XqOjwClA0+UTzxcvZ0r81gQcSloBT+p0VYe5xKy5OaEUpb6mvkgs
    wiC6wxQkVP8rVrCzYCUbktEFlgr/90Viul2Vq4+hO2wx4YcsaylCb9eMi4kC399yK4lfEc
    DCZd6aUvScuHWNutHam7et2UluVOk444s+vo/AWgszWqr3Kky4C6iOcs/NzAky9LfpRcoB
    LEmQ==
/mcsync/manifest/suite-56ncs2sj/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzpGYIMk1MvZf3bsMDtvI5Jxi6Q4drOK3EFNr6gqOT0zhz
    7lccyP5IYUFIu6gBwNHHDvtiRdfuxPKuFN1bHKvc1fcC5QXOAx9rqukk4Kw1crfyDlZszL
    SAZjIhjbsNrt90sSWBWKzP1GmWHI57EVqAGvRzOzXA7kZSyWU4bGiVHjvd6mlWECFD8E05
    SxCgTIq0rfTiWd3Ag/wG0yciXMwmdPbad2kn7ypPsvcXBuTFgM1AM8BM/mkXpE4/jRSaF1
    oH/VLZV3G3ceYqrb17QGndmnJJjH7DK/emlle6ZnS3nHJRAOJI6gahxcwZPY2KhWS4PiBW
    61igGalvh9QAj7/A1OlUEW6xxdvTkkqNOVOT8/nrMJtVQj/u/igTtSl/WcFfHNuU13GCxw
    L6jReUqtxkiTyb+vS63WP2TPlq+iZhm7+TnKQh3cQMe/XhsPtNjDanTUNJlS8C6dtNcH52
    6VNkrt7hucT/5vroCpceQGqBpARtM6Y28+aqiunXb2pQhfH45Qk8rxGMy1/J/Pe5THV6Qa
    ewnV1yMZCIEbdwkn08toWQ+LBVxgqpSTrDZEnAC0kKZ1j+yXAQ==
/mcsync/manifest/suite-56ncs2sj/blob/bd0488f97bbe9290ae545e5ea75572a04ea74d38b015bf2501ab333595bd9085: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzrWWyQmMuYUcQdTYzRqrTVrZ6DOhS4QjtC9ingW9rhJ6d
    mw8to0YDvDq05Fd9iwOPSca9OYEmgzAYt3wqruCd1rnr+QZIzhUy5SZ4VuPDFcnSF1GNW1
    meYLXl3hozpHt46HrhjzlN8nmdAluDbFwxaqZUddcBX/8i/i4Ldo+Gu6qyMy0mioTgV9aE
    Kb
/mcsync/manifest/suite-56ncs2sj/blob/eecc276f18c716b91668bc8474bc7b7eaf02bbd2242ef1218f9636737f6177d7: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzqWsfBMwNqtnCbL+rp0k93/k9G3Pvlh/SYJa0FDxKygtl
    fc121fNIm+W2FzuBy+uLvrtI5C9MC4Jn21lWhxE9AVvpxvp6D25tvchPvrCRuUxHu6X9kQ
    WtRa6FXAqIYHM0gIqc3MoDqUUCTtgSKk0cINmpPmvQ/5bXe2bdzaZ8GY5+fj2kxx5iJ8FS
    eXddKNiYHbS1s=
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-izs5pm3p: '"plain-izs5pm3p"'
/mcsync/member/plain-oks4gzme: '"plain-izs5pm3p"'
/mcsync/member/shop-f2zoazib: '"shop-f2zoazib"'
/mcsync/member/shop-w34sifhs: '"shop-f2zoazib"'
/mcsync/member/suite-56ncs2sj: '"suite-56ncs2sj"'
/mcsync/member/suite-dem7bmap: '"suite-56ncs2sj"'
/mcsync/name/plain: '"plain-izs5pm3p"'
/mcsync/name/shop: '"shop-f2zoazib"'
/mcsync/name/suite: '"suite-56ncs2sj"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-izs5pm3p/request: "true"
/mcsync/observe/shop-f2zoazib/request: "true"
/mcsync/observe/suite-56ncs2sj/request: "true"
/mcsync/plan/plain-izs5pm3p/plain/c1/: '{"All":"1168f3d7518d27230cf0454e2f9be30d0f1a752c","Source":"a53290862412400a4cf51ce6b9876f484c9bc58c","Held":"plain-oks4gzme","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Settled":true,"Execution":1798270873808107}'
/mcsync/plan/plain-izs5pm3p/plain/c1/001798270873752212: '{"Number":1798270873752212,"Plan":"deploy","Branch":"e057a343f12eaf63f2311f224dba14def5d0156a","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:13.757009491Z","Ended":"2026-12-26T07:41:13.771039862Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-izs5pm3p/plain/c1/001798270873808107: '{"Number":1798270873808107,"Plan":"deploy","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:13.812109096Z","Ended":"2026-12-26T07:41:13.821806284Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-f2zoazib/shop/c1/: '{"All":"0632471ad36ae8a0e77e52632c996ce15f102972","Source":"400e93594320b9e7d63320e1e4f9ea8b78c3d8c3","Held":"shop-w34sifhs","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Settled":true,"Execution":1798270873623334}'
/mcsync/plan/shop-f2zoazib/shop/c1/001798270873135632: '{"Number":1798270873135632,"Plan":"deploy","Branch":"15acbcd723a004743b8c347aa47a345ac0cf165e","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:13.16649306Z","Ended":"2026-12-26T07:41:13.213099216Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-f2zoazib/shop/c1/001798270873623334: '{"Number":1798270873623334,"Plan":"deploy","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:13.633179224Z","Ended":"2026-12-26T07:41:13.663858489Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-56ncs2sj/: "22"
/mcsync/plan/suite-56ncs2sj/db/c1/: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5MzosWRtTQ9+iEcUX7Q5BK8epx1hMFUDYqt9cC/tObq0sO4
    ipO1F1LogyEiDD6lR34b8aA2PnKaeh1c5MTMEgmEBwKVQTR92fPOD6sQf0lHLI7o8BvClw
    Ip4TE+vwo0nFA/SIWspk9kp9wDlSOGNSIQs8WpiM9Cprg9sRJ7b/8T18GgMje3EJ6M3LR0
    b3tU2Lw/cZ50SfVJXmbTnanaZL0maNlPeg+bH/FlugaApM/B5N/Ece2at9ZnEGXAH57R/z
    IUxjArm6F/5ktwSL6UWJh4Ba59STBbWLczsdfvSM5LxaWD8Q5ni0FUzf31KMH/HMMi7num
    WHw6nlpnQHVI63Sui3cLQQ7e05aVfI4ZBFnfIlyb/YewxjeE6xMbIcNYWzr8WAvgt34/1/
    X57wi78/L1bZCpdwxNON2et5EvCe8V4lS1kc1xBRnNDbKr351e5IoSYE9pCE+d253p8ZZW
    9qyGicdWAUNcMTNxpVSJbMHbBEPik=
/mcsync/plan/suite-56ncs2sj/db/c1/001798270874414434: '{"Number":1798270874414434,"Plan":"deploy","Branch":"7376b3603554a7f5151875612a1f4390bac052b0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:14.425342664Z","Ended":"2026-12-26T07:41:14.448226449Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-56ncs2sj/db/c1/001798270874711860: '{"Number":1798270874711860,"Plan":"deploy","Branch":"8c7c049fec0d665dcad03154c86718fad93985a3","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:14.71879874Z","Ended":"2026-12-26T07:41:14.726043942Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-56ncs2sj/web/c1/: !!binary |
    IXNlYWxlZDp2MTplMzc3NTM5Mzouzl1tOV58U9i8n1bid55mV5Sar6iU5w/mrgIamlEdC6
    aY7KYwPedHSb7JYha+ifLgUYsM2cyyu2A64Ifokn7p73th9l5PeNqywjwZNp0RJJqASHvW
    l8hrLXZRB7ahcF+OPQSr+GwlqxQEiMOVgBBg2M/gxkojY26De5yHwvubPuwR9xvr0dCGq8
    HLAqjG8ZbA9jAwDic+0+dhHZZdqu734tNXdpLLxmVvahlhiOrymv+jyUrA+Ks5YZoyM7Tn
    /kzidIrRSPrFE60YZWRO96aSOETjSiTBFYQ/6L9rzY7LgoybJ70yXeJKAiNfTH9AREiKHh
    ibJ0+viTdxZ2apzFZvEbYS89rHs9yv6ubX+Zbdhdzf2cwyukO/IDdw+3LJw04bEZzCtp0P
    GkIhgqf50X1a9oV6Wp78z/KRsmg=
/mcsync/plan/suite-56ncs2sj/web/c1/001798270874414434: '{"Number":1798270874414434,"Plan":"deploy","Branch":"5860ad4ef6494fd61a6c2e4de41f011d1134772b","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:14.460601989Z","Ended":"2026-12-26T07:41:14.507198081Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-56ncs2sj/web/c1/001798270874711860: '{"Number":1798270874711860,"Plan":"deploy","Branch":"a4be012adce980310c9cdb0369a94bbd0cef9729","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-26T07:41:14.732105275Z","Ended":"2026-12-26T07:41:14.743034625Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/retired/28351514: "true"
/mcsync/revision/plain-izs5pm3p/0000000001: '{"Number":1,"Context":"plain-izs5pm3p","Created":"2026-12-26T07:41:13.739830919Z","Digest":"f4b6435bf8e6bf93935261753f6d94f24a19cbe6","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-f2zoazib/0000000001: '{"Number":1,"Context":"shop-f2zoazib","Created":"2026-12-26T07:41:13.099354965Z","Digest":"98af352888f1ae1af9e4ce6cf80e265f9a8b1303","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-56ncs2sj/0000000001: '{"Number":1,"Context":"suite-56ncs2sj","Created":"2026-12-26T07:41:14.377017131Z","Digest":"f28ef890128e55da84d8dd85c404f367dc457d48","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/unused/plain-izs5pm3p/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: "1"
/mcsync/unused/plain-izs5pm3p/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: "1"
/mcsync/unused/plain-izs5pm3p/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: "1"
/mcsync/unused/plain-izs5pm3p/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: "1"
/mcsync/unused/plain-izs5pm3p/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: "1"
/mcsync/unused/shop-f2zoazib/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: "1"
/mcsync/unused/shop-f2zoazib/9171272552ac98682dd04d2b694a22b244e8c785: "1"
/mcsync/unused/shop-f2zoazib/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: "1"
/mcsync/unused/shop-f2zoazib/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: "1"
/mcsync/unused/shop-f2zoazib/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: "1"
/mcsync/unused/shop-f2zoazib/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: "1"
/mcsync/unused/shop-f2zoazib/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: "1"
/mcsync/unused/suite-56ncs2sj/362b73bfac34c75b773630bbff0e6da8e503ee98: "1"
/mcsync/unused/suite-56ncs2sj/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: "1"
/mcsync/unused/suite-56ncs2sj/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: "1"
/mcsync/unused/suite-56ncs2sj/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: "1"
/mcsync/unused/suite-56ncs2sj/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: "1"

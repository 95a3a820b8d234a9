/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.574411489Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.574411489Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2026-12-30T07:04:18Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"bcfdfe34-58fd-4c70-b88b-13f3a65c8214\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.574411489Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.574411489Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-26nl2axh/: '"plain-26nl2axh"'
/context/plain-26nl2axh/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-26nl2axh/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-26nl2axh/app/plain/: '"plain"'
/context/plain-26nl2axh/app/plain/cluster/c1/: '"c1"'
/context/plain-26nl2axh/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-26nl2axh/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-26nl2axh/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3"}'
/context/plain-26nl2axh/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-26nl2axh/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-26nl2axh/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-26nl2axh/appindex/plain/: "true"
/context/plain-26nl2axh/clusterindex/plain/cluster/c1/: "true"
/context/plain-26nl2axh/good/: "true"
/context/plain-26nl2axh/indexed/: "true"
/context/plain-26nl2axh/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-26nl2axh/script/: '{"Script":"1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76","Bundle":"743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/plain-26nl2axh/script/plain/c1/: '{"Branch":"ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9"}'
/context/plain-26nl2axh/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context plain-m44w5oxb"}'
/context/plain-26nl2axh/stopflag/: "false"
/context/plain-m44w5oxb/: '"plain-m44w5oxb"'
/context/plain-m44w5oxb/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-m44w5oxb/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-m44w5oxb/app/plain/: '"plain"'
/context/plain-m44w5oxb/app/plain/cluster/c1/: '"c1"'
/context/plain-m44w5oxb/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:11.37575735Z","Counts":{"Ready":1}}'
/context/plain-m44w5oxb/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-m44w5oxb/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-26nl2axh/a7d402f53e59c3fa5682f58871b35049f12bc2b0"}'
/context/plain-m44w5oxb/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:11.37575735Z"}'
/context/plain-m44w5oxb/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-m44w5oxb/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-m44w5oxb/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:11.37575735Z","Counts":{"Ready":1}}'
/context/plain-m44w5oxb/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-m44w5oxb/appindex/plain/: "true"
/context/plain-m44w5oxb/clusterindex/plain/cluster/c1/: "true"
/context/plain-m44w5oxb/good/: "true"
/context/plain-m44w5oxb/indexed/: "true"
/context/plain-m44w5oxb/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-m44w5oxb/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:11.37575735Z","Counts":{"Ready":1},"Run":2}'
/context/plain-m44w5oxb/script/: '{"Script":"0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff","Bundle":"38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/plain-m44w5oxb/script/plain/c1/: '{"Branch":"49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894"}'
/context/plain-m44w5oxb/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-m44w5oxb/stopflag/: "false"
/context/shop-nzkgg5zw/: '"shop-nzkgg5zw"'
/context/shop-nzkgg5zw/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-nzkgg5zw/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-nzkgg5zw/app/shop/: '"shop"'
/context/shop-nzkgg5zw/app/shop/cluster/c1/: '"c1"'
/context/shop-nzkgg5zw/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-nzkgg5zw/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-nzkgg5zw/9171272552ac98682dd04d2b694a22b244e8c785"}'
/context/shop-nzkgg5zw/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-nzkgg5zw/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-nzkgg5zw/499cfa9124410c5c9f3cdac9cc35e21156ae94f3"}'
/context/shop-nzkgg5zw/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-nzkgg5zw/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-nzkgg5zw/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-nzkgg5zw/appindex/shop/: "true"
/context/shop-nzkgg5zw/clusterindex/shop/cluster/c1/: "true"
/context/shop-nzkgg5zw/good/: "true"
/context/shop-nzkgg5zw/indexed/: "true"
/context/shop-nzkgg5zw/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-nzkgg5zw/script/: '{"Script":"f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c","Bundle":"24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/shop-nzkgg5zw/script/shop/c1/: '{"Branch":"dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6"}'
/context/shop-nzkgg5zw/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context shop-toxfo7g4"}'
/context/shop-nzkgg5zw/stopflag/: "false"
/context/shop-toxfo7g4/: '"shop-toxfo7g4"'
/context/shop-toxfo7g4/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-toxfo7g4/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-toxfo7g4/app/shop/: '"shop"'
/context/shop-toxfo7g4/app/shop/cluster/c1/: '"c1"'
/context/shop-toxfo7g4/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:10.037539014Z","Counts":{"Ready":2}}'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-nzkgg5zw/1b87f0e612430433eac10b0929e4fb9ebf19d8dd"}'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:10.037539014Z"}'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-nzkgg5zw/66ff2ca4de3128c639c0021c00887796140590df"}'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:10.037539014Z"}'
/context/shop-toxfo7g4/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-toxfo7g4/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-toxfo7g4/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:10.037539014Z","Counts":{"Ready":2}}'
/context/shop-toxfo7g4/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-toxfo7g4/appindex/shop/: "true"
/context/shop-toxfo7g4/clusterindex/shop/cluster/c1/: "true"
/context/shop-toxfo7g4/good/: "true"
/context/shop-toxfo7g4/indexed/: "true"
/context/shop-toxfo7g4/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-toxfo7g4/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:10.037539014Z","Counts":{"Ready":2},"Run":2}'
/context/shop-toxfo7g4/script/: '{"Script":"1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655","Bundle":"7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/shop-toxfo7g4/script/shop/c1/: '{"Branch":"4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92"}'
/context/shop-toxfo7g4/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-toxfo7g4/stopflag/: "false"
/context/suite-fvcawfzq/: '"suite-fvcawfzq"'
/context/suite-fvcawfzq/app/db/: '"db"'
/context/suite-fvcawfzq/app/db/cluster/c1/: '"c1"'
/context/suite-fvcawfzq/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-fvcawfzq/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-fvcawfzq/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-fvcawfzq/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-fvcawfzq/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-fvcawfzq/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-fvcawfzq/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-fvcawfzq/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-fvcawfzq/app/web/: '"web"'
/context/suite-fvcawfzq/app/web/cluster/c1/: '"c1"'
/context/suite-fvcawfzq/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-fvcawfzq/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-fvcawfzq/362b73bfac34c75b773630bbff0e6da8e503ee98"}'
/context/suite-fvcawfzq/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-fvcawfzq/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-fvcawfzq/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-fvcawfzq/appindex/db/: "true"
/context/suite-fvcawfzq/appindex/web/: "true"
/context/suite-fvcawfzq/clusterindex/db/cluster/c1/: "true"
/context/suite-fvcawfzq/clusterindex/web/cluster/c1/: "true"
/context/suite-fvcawfzq/good/: "true"
/context/suite-fvcawfzq/indexed/: "true"
/context/suite-fvcawfzq/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-fvcawfzq/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-fvcawfzq/script/: '{"Script":"9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792","Bundle":"215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-fvcawfzq/script/db/c1/: '{"Branch":"7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db"}'
/context/suite-fvcawfzq/script/web/c1/: '{"Branch":"4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9"}'
/context/suite-fvcawfzq/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context suite-xhzdzzmx"}'
/context/suite-fvcawfzq/stopflag/: "false"
/context/suite-xhzdzzmx/: '"suite-xhzdzzmx"'
/context/suite-xhzdzzmx/app/db/: '"db"'
/context/suite-xhzdzzmx/app/db/cluster/c1/: '"c1"'
/context/suite-xhzdzzmx/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z","Counts":{"Ready":1}}'
/context/suite-xhzdzzmx/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-fvcawfzq/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-xhzdzzmx/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z"}'
/context/suite-xhzdzzmx/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-xhzdzzmx/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-xhzdzzmx/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xhzdzzmx/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z","Counts":{"Ready":1}}'
/context/suite-xhzdzzmx/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xhzdzzmx/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-xhzdzzmx/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-xhzdzzmx/app/web/: '"web"'
/context/suite-xhzdzzmx/app/web/cluster/c1/: '"c1"'
/context/suite-xhzdzzmx/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z","Counts":{"Ready":1}}'
/context/suite-xhzdzzmx/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-xhzdzzmx/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-fvcawfzq/349b1e978e77d56a39f63146991691eba9dafd3d"}'
/context/suite-xhzdzzmx/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z"}'
/context/suite-xhzdzzmx/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-xhzdzzmx/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xhzdzzmx/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z","Counts":{"Ready":1}}'
/context/suite-xhzdzzmx/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xhzdzzmx/appindex/db/: "true"
/context/suite-xhzdzzmx/appindex/web/: "true"
/context/suite-xhzdzzmx/clusterindex/db/cluster/c1/: "true"
/context/suite-xhzdzzmx/clusterindex/web/cluster/c1/: "true"
/context/suite-xhzdzzmx/good/: "true"
/context/suite-xhzdzzmx/indexed/: "true"
/context/suite-xhzdzzmx/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-xhzdzzmx/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-30T07:04:18.27414002Z","Counts":{"Ready":2},"Run":2}'
/context/suite-xhzdzzmx/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-xhzdzzmx/script/: '{"Script":"764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396","Bundle":"788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-xhzdzzmx/script/db/c1/: '{"Branch":"0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036"}'
/context/suite-xhzdzzmx/script/web/c1/: '{"Branch":"5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41"}'
/context/suite-xhzdzzmx/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-xhzdzzmx/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"DGRU3MSQSXWUTT4D7V4NY5GGJE","Host":"vm","Version":"(devel)","Token":58,"Seen":"2026-12-30T07:04:17Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"5cc4684cc16ac1cff55c21fc7adea98653829340cefa38c7dc2b8a431f3a1ee4"}'
/mcsync/cluster/changed: c1
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTr+wMNye5+80NeQvtjTdN6JAmpeYaeC8hFs92E8noMhf3
    N9mjNe0U18goDuDuO4AkbfJe6bE+99glb13x5rhvA+yWxJY8ud/gJocwywvHect9m1LREB
    TIolHDJlW1qMrBJxUWl7EO7ZTjmbXBVDcCLdj8fyByQ9wjLAKIQmoYwSwYfKZrGdxihMvl
    kgctRdqR20ZsgnoRShmz4cbKI1W7C3sOttjwdpSVx0AunQUTRD7RjxaNSq3W5SvPn3yHKA
    M5By2H8Dyc50L316UZsAVHOo1LNbAwn46z73HVK1hIxeGTwVNsKg3KnhgjkUMOu2P1ONDJ
    EpTEUYSyTS+AZ/B7vuhMIR4yAs0FrHZq079TqSYs5F40YX4/QAdRXl+ZYahf9h5T2GV+Nd
    6sU07bbKYMOrrX3mJ7ALzYV6wJ8G79koKUwjm+5AxAfsaLuMJl1VJ4prjUv6b564WWVId5
    ZkRYjTShvjN3BAqvDIYf4aSNZR5f5TbfhcSk5vErzhsbvNMMh+TA+C8IVQ7nG58XuG2vQR
    Q55HaT/WpPA=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/event/4711/request/002: '{"Time":"2026-12-30T07:04:18.347348516Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-30T07:04:18.481691286Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-26nl2axh/request/002: '{"Time":"2026-12-30T07:04:10.18691835Z","Reason":"Accepted","Message":"Install of context plain-26nl2axh, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-26nl2axh/request/003: '{"Time":"2026-12-30T07:04:10.519306522Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-26nl2axh/request/004: '{"Time":"2026-12-30T07:04:10.836377943Z","Reason":"Accepted","Message":"Update of context plain-m44w5oxb, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-26nl2axh/request/005: '{"Time":"2026-12-30T07:04:11.259430442Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-nzkgg5zw/request/002: '{"Time":"2026-12-30T07:04:06.648392937Z","Reason":"Accepted","Message":"Install of context shop-nzkgg5zw, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-nzkgg5zw/request/003: '{"Time":"2026-12-30T07:04:07.200863713Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-nzkgg5zw/request/004: '{"Time":"2026-12-30T07:04:09.424526555Z","Reason":"Accepted","Message":"Update of context shop-toxfo7g4, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-nzkgg5zw/request/005: '{"Time":"2026-12-30T07:04:09.946389396Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-fvcawfzq/plan/001: '{"Time":"2026-12-30T07:04:16.417186908Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-fvcawfzq/plan/002: '{"Time":"2026-12-30T07:04:16.425871833Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-fvcawfzq/plan/003: '{"Time":"2026-12-30T07:04:16.444213726Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-fvcawfzq/plan/004: '{"Time":"2026-12-30T07:04:16.444225979Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-fvcawfzq/plan/005: '{"Time":"2026-12-30T07:04:16.480108604Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-fvcawfzq/plan/006: '{"Time":"2026-12-30T07:04:16.493581367Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-fvcawfzq/plan/007: '{"Time":"2026-12-30T07:04:16.511769693Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-fvcawfzq/plan/008: '{"Time":"2026-12-30T07:04:16.511773209Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-fvcawfzq/plan/009: '{"Time":"2026-12-30T07:04:16.511825387Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-fvcawfzq/plan/010: '{"Time":"2026-12-30T07:04:16.511828072Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-fvcawfzq/plan/011: '{"Time":"2026-12-30T07:04:16.511831398Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-fvcawfzq/plan/012: '{"Time":"2026-12-30T07:04:17.938418698Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-fvcawfzq/plan/013: '{"Time":"2026-12-30T07:04:17.985203476Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-fvcawfzq/plan/014: '{"Time":"2026-12-30T07:04:18.053358666Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-fvcawfzq/plan/015: '{"Time":"2026-12-30T07:04:18.053364296Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-fvcawfzq/plan/016: '{"Time":"2026-12-30T07:04:18.123549052Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-fvcawfzq/plan/017: '{"Time":"2026-12-30T07:04:18.144067807Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-fvcawfzq/plan/018: '{"Time":"2026-12-30T07:04:18.203521731Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-fvcawfzq/plan/019: '{"Time":"2026-12-30T07:04:18.203524707Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-fvcawfzq/plan/020: '{"Time":"2026-12-30T07:04:18.203635876Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-fvcawfzq/plan/021: '{"Time":"2026-12-30T07:04:18.203639282Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-fvcawfzq/plan/022: '{"Time":"2026-12-30T07:04:18.203643019Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-fvcawfzq/request/002: '{"Time":"2026-12-30T07:04:16.360340773Z","Reason":"Accepted","Message":"Install of context suite-fvcawfzq, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-fvcawfzq/request/003: '{"Time":"2026-12-30T07:04:16.514901956Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-fvcawfzq/request/004: '{"Time":"2026-12-30T07:04:17.328120418Z","Reason":"Accepted","Message":"Update of context suite-xhzdzzmx, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-fvcawfzq/request/005: '{"Time":"2026-12-30T07:04:18.206547676Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":1,"Store":"z6lizyva"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711"}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"bcfdfe34-58fd-4c70-b88b-13f3a65c8214","Hash":"ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed","ResourceVersion":"750","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/plain-26nl2axh/c1/: '{"Intent":"apply plain-m44w5oxb"}'
/mcsync/inventory/plain-26nl2axh/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"644b5c4c-9bb2-4d6d-bd79-93c5852e7e35","Hash":"a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6","ResourceVersion":"745","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-nzkgg5zw/c1/: '{"Intent":"apply shop-toxfo7g4"}'
/mcsync/inventory/shop-nzkgg5zw/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"643e828d-82d9-432e-b42b-c84e13c4b002","Hash":"1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc","ResourceVersion":"742","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-nzkgg5zw/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"75472f60-1ba6-4bef-8579-5dda080197d7","Hash":"66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8","ResourceVersion":"741","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"1ae004e7a481ad192473bf2d9f8f0cfa"}'
/mcsync/inventory/suite-fvcawfzq/c1/: '{"Intent":"apply suite-xhzdzzmx"}'
/mcsync/inventory/suite-fvcawfzq/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"c082a9ef-e1a6-43b2-89cc-a41c12886b0e","Hash":"5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1","ResourceVersion":"747","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"7bfbcebf717b13ac57ee0ba28d3b7651"}'
/mcsync/inventory/suite-fvcawfzq/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"ba3ad6db-15e2-459d-95c0-bf0297b873b3","Hash":"349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e","ResourceVersion":"749","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"acd25f0d916cdfe1aaba968f49f5d537"}'
/mcsync/key/1a0ad9aa: !!binary IXNlYWxlZDp2MToxYTBhZDlhYTrdLLXVthw7pb7hD5A4FbKp53n6E8HBM8vZxHtU
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-30T07:04:18.344846895Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-30T07:04:18.344846895Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/plain-26nl2axh: '{"ID":"plain-26nl2axh","Name":"plain","Head":{"Number":2,"Context":"plain-m44w5oxb","Created":"2026-12-30T07:04:10.836256234Z","Digest":"cba04640488088f81abec5cab54bf54a8dfbb2ed","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-30T07:04:15.339154885Z","Reopened":true}}'
/mcsync/lineage/shop-nzkgg5zw: '{"ID":"shop-nzkgg5zw","Name":"shop","Head":{"Number":2,"Context":"shop-toxfo7g4","Created":"2026-12-30T07:04:09.424400989Z","Digest":"3ac17bb6f76c6e65abdca1f0503558f4afed6c59","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-30T07:04:15.342212829Z","Reopened":true}}'
/mcsync/lineage/suite-fvcawfzq: '{"ID":"suite-fvcawfzq","Name":"suite","Head":{"Number":2,"Context":"suite-xhzdzzmx","Created":"2026-12-30T07:04:17.328028225Z","Digest":"97f4a5d7b86d3afc9fe0b9c65f18cf0b5d5d4690","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-30T07:04:17.328028225Z"}}'
/mcsync/manifest/plain-26nl2axh/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-26nl2axh/a7d402f53e59c3fa5682f58871b35049f12bc2b0: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-26nl2axh/blob/0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTr+321n9JqHMEPp1lE+ZwECyqQZeoZ81kItQ9uvR5r4g9
    5kBY4DWPXo1ZTY+YQ3VLGW5nYEB/G4qtpxXoeqLF/Ms+cO3cEi4piAe9AigeejgfkMIqSS
    ZAKzdPNvNjtzmE6fSIIAh6KOCbkRwrw0q5wMWsTMSWQpQuSMEAnYoHPcKNODMmBIaKcOd/
    zMxGq+vZBF/F4du2rjAsdxs7Y=
/mcsync/manifest/plain-26nl2axh/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTpJu/AJIEoaPYHiWtfhxuGtWHe2ZbjlooraTwrFteGpds
    u9uwAIa1kOjQgQm/KZU2Cg5OYk1DPlvTnL+RZS72n719GkOHonGVW1ZSQvmP/jL6nBfLAE
    rCciUzs77izAZ/afcAJ7VLQQg9UCusAlp2r1UzXeOfoKQl/dyhsCXHUmFkVj6yupuNE66h
    JidRKa7/DGhODV3QRlnyEDzfg=
/mcsync/manifest/plain-26nl2axh/blob/38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTosBAhsQyn+WvP8SVz7nruvu5qo/V5iOMJoCKbEXx8sH1
    Ldm+GRYfsKpAvVEHQDGU/v/jjHwgw9WtpAujvu2RmeySlpIab7h/kogNTASM4oWaDen4Hz
    FYIN/3FE2WjOtUQ4HRgJuPcpti0q+kfak6lsHAgwCzNli+tbX5+oXUQhiJO85fcwLDKeTj
    vtu74F035R8GePSXZDEjBc2CtkQw86nXD91MixjxCG8yZLefKvy/a3WFFeFkGgczmq1AVr
    plVOP3+S5FcTjGQ7/a50WRyRiCO3ZTl1MY3tW0CWTLjtYzNE6aMtu9D5FCQhoETA60ENts
    Xhq5ascIlBGB0=
/mcsync/manifest/plain-26nl2axh/blob/49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTo2IWyEQUi1uSVzJX98AH6QrmAl3F6VYdm2JL5izb3SXE
    PjKPerqNuyt/cgoVFQucfR5j4/SQBFvMHvKZRmM6Ksuah09Ufu1K5HQy9VWArkYPeZOUTn
    E4kDrRJ8obYdkJRrlYaxr/ZLk+KfqB2D5/YPs18H5pCXuFWX2sUart/KdwdUugIewpDS4W
    +llhPgUhUWv5JSpUV1hloNXy1505f/cJKe5/j0yzr/yc3wAGKyhxjJjiWf5qQpSBvi19Px
    2gJStzEI1IuY4YLrkWqVRnmAvu463Vn37P5Nymr2IBIHLTToU94cW6ZlidUQxmkMxSdgWH
    M0hpDrvRf2tQ==
/mcsync/manifest/plain-26nl2axh/blob/64f94b895672717c4ff906ab97493e1b222c3485e83903ad3e5a38707284e33a: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrGGR7Kw4N/DtOqnm46tRODYEu7q86qPaWNs5rZ20QyRW
    QG35hHpbL5D1BoRdaxdZidQ5IRLNWxnv0i1cQeROsEn2cE+POEZWlfvO0MGR2txKsWCQx6
    +o/w7xLl8RmPf9EwI5y9WwJWGTXOcpDbIVnGJCTPoAvzGc+4Sp0=
/mcsync/manifest/plain-26nl2axh/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrocSbLro/v7DdNG86wgfNBDZOfv9AlvxZ3ZiEzJEvp0R
    ZZ8eFKnze+o76nEQZ/zVct/azMbJcf6hwmOTEuKWc1aqbHqGXYjJV5PNB5mo4qnTmEbU4k
    drXNgfaJur3NacSmlXvSdsvcw0lfigAY9SdLmM+TeAn41m/+xNcnh//Tpf/xaEa/sJHjPh
    B2btnyo8QSEJrUqNhguiIuXWR0omvoC+qt8pAbZr9gab4mxdcUA/8/54vjnSBpxE1zb+gy
    73QTL2pIoUmc1MUkSsEvFeyVs23hPWqkUQpOBmHPuZLpQP/GEvXSMx8c5j/tK2qV1HzHJL
    qLhUDrvuZ7H2sT
/mcsync/manifest/plain-26nl2axh/blob/c38c88ba3c315f9685a8be18d5ca06c1856464a3aac08f484a34ccb7ab6a6768: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTpbNq+6qGgzAahIVcq0lobm5FiDI6z6HyFq3FezIyXMsC
    JVMMg9LFHsRpXj3J8zVhcHCStiUpQgbyayMbEEn+RqMRY/47PZcsAntljK4fd+1fNjHE8k
    DMBwn5QQT46ppBCY7XBQEjxL1+Fp9SI1uH+zUgvfHMpJ8krz
/mcsync/manifest/plain-26nl2axh/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToxuFvCZ/DC0ZJBXW9D25owwP3HvanTMIUFcJ/sSJxVsd
    ENW5ykXWw/f0n4QzWcIo/9zR2ltMzqcv6NWo4vo10Qjyd77mA6gV4e20yLjIPPms4NuTVv
    GPiIxYTZapKUzDGTV583KIlqHwHjbURPEv+0hWI8zdSsZNQP
/mcsync/manifest/plain-26nl2axh/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTp5i7x4w7d/6jf6ipPAxLlApvZK76fRGkDO7mOcy8Rz/z
    Y9SN9vJgOB1sfbd6M66ui/93YprL2JIb1dSp5WnfJah+uR2JLtsQtqzjo5cul03SRUfIk4
    YmZ3pbINn8ZIiXZCSMS+eGYNnW0YeVfpdRIWtgRwLfljFN2xQNDMBwXmYo0IZQ1I/xnLJY
    HJwhu3juQr7X6sQj9skPdzRpxrtUQOwoLDbkFU2wRGoKFYg6pLim1qKlh3ssXqGbwD83A+
    owsI2xArW7W/ELAw2HYael+CVj5QcXYB3ECxvTpj0mBuWwbnFTodMTXWJ6kyEgTMkyTab5
    isSrf/Fx0y0g==
/mcsync/manifest/shop-nzkgg5zw/1b87f0e612430433eac10b0929e4fb9ebf19d8dd: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-nzkgg5zw/66ff2ca4de3128c639c0021c00887796140590df: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToikew1pbdvj9japKSHasicG2kjRlF+pYnZ6JTN7EV0yF
    0L1fHKOi/P01XkEyyJehsgTXHZmX6lvYWSrb+YLmgND9sRxri+i1k29xG/QFTfPAHRnBUY
    tnPFf7Ic5mzBnai0lDVPtXdtfj9aUYYzM5hUenbfuSA3sZDzd9KWmxm7j+pCQurI85RE9D
    sSdQ==
/mcsync/manifest/shop-nzkgg5zw/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToUvHfGlZvlvTGUbsgMiG0xUmQHb5OWln+lxt3xL2ll6Y
    7k8G0ixT3k2kq6KxA+KfPvH1i0OkKkUhEIwr3ot1Eb2z/14DuMIJ+J6vneFS5vrJh499CX
    e425YNZfpBizDNfu/n5p5+Y7/HnrCJNwbcldTTrjvZwCyXoJKGCzOJOCBz6f5zV5VBVvzW
    gE0Q==
/mcsync/manifest/shop-nzkgg5zw/9171272552ac98682dd04d2b694a22b244e8c785: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-nzkgg5zw/blob/1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrAuKLM4WdKWG7W9A6NoE2oL/LPGeOaEaoFRjXZyjt605
    efTTvD0he8yNAFnxyp8/xJnNmwcR/w3NvZcqP1SYLXax7b6QTA7eQkv9e+Me28KDBqz2u3
    qAC92K+MJWnDVc0m7n16HxAFAmlHBIF3RRakQtKDDjtv1sU7qAKhmjbqNzlvysOk5hGR0o
    6DVVqQJf8tFqWbkHkYZZOh
/mcsync/manifest/shop-nzkgg5zw/blob/4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTp3/QnTeoZmCfwrevlvhkWoXfr9xgoYzeXTCaC0lp2TKf
    Tr1aeI1CQ9o55OoI9MS56TMvjrCZyjX+79pY+cUfCJYGGBM3WYTPU6UxuuJGvZYbOU/YiI
    0w0yhOjm/N9Z/JGGtHbJpASFixoAgbdqxc8segl+Jn/rfrDbCxEBNtQdUvdGW5UKnpBMvu
    R8noYk/6CRmuMb8Y9kj890KftDrX9Ii/S4a8NoIN0ao4XMC5wUP1xuxbCgUu9l1nzqDhKz
    1MZSdgElmvmOgyOzefOgUvJWpZd3IVcSSTJTwjuYxcojL2h5at25xSxvfdIAuyW2OT4HDt
    Dvt8HNTQ9DjgpjcU3Hf9Q=
/mcsync/manifest/shop-nzkgg5zw/blob/7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToZGi1MNY0cfi/giG9YrZnqE0EKdiM9w9WRY8YaehTLc1
    t8lcz/PD9PkHMJ46xMPgkXE9SaE7QLwW3uKnIYhxNvbvYFWLnT2+PhEVFTUdNjOcTFF/52
    sg5NR+otM3Agg92POAVshOj2v62I0L7E3+Q/HB3hdrFAm0RYHucbLjE75evF9u5GohQMVO
    a+X1mSuZXa+Cx9mqqgrynKRx6swodiInxTW/IvVFwdkcvPBa1TSq93f+4MejLmaos6pUd1
    vMtDS8Ivc2Lb/YIWEBX4g4FAKrvDMfbbizFTZLAkWND/TqaWjLLF3TwCI74q8EEviLvVvo
    GKYEPBXWoyFKOgGsY=
/mcsync/manifest/shop-nzkgg5zw/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToIBuYgps77L8EhFdB/X0cn4aMkisKg/zsLGS0jbQDIIy
    wyB9Qc+zVNK0xHlP0nsXMmiXF8s0DwbCGNo9orrn8V/+HXROjgi2u7YzuPKgCAPEJZRupb
    GS6bkTOyKAaCuEzMM1/MaoxqGZHiBuPLt6BXCJGd6PefbBD3WeV7ygL1VhduEa7In52UWD
    AGV0kBnj88zJjGsPly4hYuhugkmFQ+2jdkvd3Um3OSq1pr2Hh3ZIRw9pOLtwLIyfQv5VMS
    I57/aRK28H929lhtDtQUlZpHQ59XHE8bmrs5YN3RSEYAvUbkR9lZgrgxatZFDaEKod3rUX
    60kUetBhJaTA54FlLk
/mcsync/manifest/shop-nzkgg5zw/blob/8025a925a8ac9fa933a7c8892bea21d2aa7f12936148ac125381244d8dfc7a55: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrKoS3ij5H/FFk0B5OC1aWjeyCG7kiYatVcqrsK00s1qO
    OF9WqbNcbx6KIOtkPy9HzQiOVgTBytRWuM2LPr9xmvPT5BFoxg8g0VqEnBcBaV8IF/wK9Z
    I8tsL9tIy1t+ASycG/4Ybq/bKTfwc71eRzP0cXDtyN47Rv0Bvh6Hzu5iyVe4Dv2E8DTdM/
    Aosk87fNg98WC6yD2x
/mcsync/manifest/shop-nzkgg5zw/blob/88155c3509e7bff6c6e072406244913da2fccd2c380f7631c712b7d823d42a74: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrzhCotIpRmZ+zlQqup56SjXbrXRPLZKm9IqvS6dcg6ew
    vlO0r30c+ZW+Ix9BzLU9wCGj+Llxpsq7/0SlUEvlfw4yBP+3YHpST9saNfv3FR8sMJDdYa
    ZG9LPsiU7YVZfQyZbw681UeVfVg7n23FIQK+G1b+UVBSRnfsICv9wg/69c26+rZmcQuLLL
    3HdJLK+QRkxI3ovc5ityeK+sqau/5MIo0qFpU=
/mcsync/manifest/shop-nzkgg5zw/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToRdQQ6DVwqh9gVIJQuVusnGdRkcywGjslCuhnwPJveDI
    pXLYbsI05a5kTNFYGbHZxLdHcf+HyI3auG28HIZyD6QmskV1MJSGIoxHc7SNyWzbzmiUzA
    3wsxoV9acEO0OpHggUfbRIW4UzPCP5MxuqqriKWwLmWK149GxvXEB8v9CBA603wdkv6jtT
    0I/5H/O51NXJGBEFht
/mcsync/manifest/shop-nzkgg5zw/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqOt0EkXofgZ1BG1cEiZCrTuEPo845tQcacuaDTRRkto/
    sqKBEvJQsIHMkKL6u7Wj2KGwwbazA7lP4ZhU0rUo3ORpEIzGyizEiorVJ/Jo0mO/USJpi/
    0KWQha2YTvlT9+Ho4G7pUZDbnPKi5quHMg4PY9Gexru7C3jxhxmhC38WjPypqyu+Zk1rID
    +uXa/s+oMA4cwxkVrFORIYZvbDVOeWZxKeVvfOXky4eNIF0ff225OlPtPfqKsRbG7a0prY
    yAotpiOkQcS6ZIFzSLLKsmF05yzdN4SflXQjINKexZgpO/hRQKju1nc/rkuh3qsvkEsqGS
    vfBzU2OSAWpbJN3GDwIh1P
/mcsync/manifest/shop-nzkgg5zw/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqhrcSZRtM4WOZ5iYBLrqSttkwtZp+dxKYlFJ4EYwFDuG
    1O+GYYO2ucVGgqxodGkDrs6M2rlNMeRGN25NKKsghWBEThgnC1ZKuS+T9nx6UCsKVUgVXb
    iC5mYo9PWCwz6weNJrHv+H1VHAv2l9xj8CN3VOd69T70kzebzvku6LZaNq0X9evlrr3irp
    J46GUs3brU8WO0uRxlxGOOYHz/jNtVj89mIhM=
/mcsync/manifest/shop-nzkgg5zw/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqgPoWVXtm3mRNOl5qURtjGBcFwpSVD3+QBMsGs+4sgOn
    Tnd5iQJUV2yZGKfZcJmQP839Zv7DIgOlWAMaxs/3w7cl7LW4iCGc0gCHa/wDpaPGn98jSY
    eBdqeQUPlYo1jpfalU8Ott+X56BIoTkYsslLTQtEDRuHlQOKV3L6hOs2g/ThHGoUpHG3rl
    rIYh5gepfTYJtGwhwdspKp
/mcsync/manifest/suite-fvcawfzq/5ad7298472511109af572f3585d30b58d20cdbe7: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqCDit7gdNJkmpCABClnlBblbfslippcQcKpyeoVh3e7W
    eegbOgqRdwVrc1I2/vgMfaMNLIAgr5YjD0Zyl6alOb/HZXp1Sbf9qlE56FDIVgcUMoy0Vs
    BfhGIkiNoOtyoAMpE0MGQ1fwzFF83qgRo4+nfvKYw4R8KOf1fYia9A==
/mcsync/manifest/suite-fvcawfzq/349b1e978e77d56a39f63146991691eba9dafd3d: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTpx6KETRzucie2OeS6nw6ebqZ+HJDuPuNVKdC3EBDk17r
    pJBA+Lpa0XK/rPGSTSPmPtNvxFmBozvQm5mGx/YCXuAfNMvUO+D/omW0E9vJlgcL4GJVBV
    Q3PqKc8HOhcGy31hqnzrAc6RMFvOPsApWMJM6K7oDO5nzxi0ntam/g==
/mcsync/manifest/suite-fvcawfzq/362b73bfac34c75b773630bbff0e6da8e503ee98: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqnAOW3eoODeC52ByVvDXByV2lEA20iMuiSXgLCAHwiKp
    bAhR4qNDPPVUiWqJ2/hmAVP1HkWtpIC5q9OTTCGNfzxJVA6eCLctMl7q60jxacJfmBGfMI
    Ao1ki9sn+YCfo2LwZcuAbDS+E7tOaW5MYlhOoEUjoLtEqhcvpgcQTQ==
/mcsync/manifest/suite-fvcawfzq/blob/0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTpAgXwglgTCXqEww33ADWziMWwtL1RkQXMQCniuoDU820
    H/xRI9V7+GuhClcGJP/5IZ13kSVljF+Vy1vDBXLeCdiWZ2x271j7roR+nfvau/s4OHF1Q2
    3PYu5cjuju4z2mVBlfXjZD/rtOEb11vQ/vkF/v33JewgFHoFqcegU1XGWv5dhU+C9tfc+L
    id6edoyib5cgJXgX+4c9mh6352wlQj1Q6TG5bUpYezw8ZJKnaih3dXb4kMXIbP8b5WsW+p
    ng5FE66fcuS/tJEtLM2OI+U/B7bWFKHwyfVsbIBN8eFpJ0dkqoP3Cxc27CFSIu+WmLLiAj
    GBLOOYZb2bjWGp9neVHmV7jBZM2jXykuoulCQtQz3BdBtv/r550BlDunVJvf744PvDc+ZF
    /eZvrxlBI3Tg7GN/jmXigSrmFpGfc8dMGb2uyTMF2pFZ+KVOb6JvHsC94Y7hMYwXSik50y
    S7NiIF4HVlXmF3ELhbBH0d9k3R9FqwkiEQvjqDI+zRle2tafq7GVkOXYsYBntfYVGev35u
    LovNvNKAN2DKCZjxzhK1jROyaIRwln508i7VmSDWFHGEhbsNtvR8Y6KAIPN7ZV8gJWY6T7
    LVwDI1BP/bDknYCVyBgNLtrhnFNBliTtNDJthDLyk8JvzQ2WUcY4f4mwKQ92xziL3G90n8
    aHEBrU93hTHV3XI=
/mcsync/manifest/suite-fvcawfzq/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTobzAEh8avhZ/UFr0MnRhNwdBEiKytKKBwD98E8MWtw0Y
    emC0qVbHCdY6oTCQhfXtc4GCsfSX0spr2H0Kjhc8FsZXJRaL8Jv8r9ECjWS4fYMVCMDDDH
    zwx+uYniAl2QyUtjHCOWMOwgh/vRVgO67jiBxKQMQTui720kIK1qqxQYhGeYT5+iXBYEL/
    /vlI1eTf2O3+XsLtyIhA5m5JKawSj9hYXBrnlTobt4CCAf6GKPv4oA2MT6h6aY/LmNynuz
    ooZOk1NUYHG7Sc9a3MdzlgfrmsUNYc3810N8Qx8AOnSlHFuzcwDisPsShVq+ltPYgQG4CK
    zZWmneLmNglgn6klHu0nVbnk2tjSXH+M/TTH2Gmp1odHNE4mTDvcXMPvjMNzTtgqh2IvN6
    1oqLrQSK5gzxdVzRvng=
/mcsync/manifest/suite-fvcawfzq/blob/5b18deff4513cd7b8a8dde65e2e77ed297d2d9b64d0930d21e8e2aebd3300b62: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToouOD6NdGjmmG7GR6hsoH6YdGjCg4rdqcQZ8wc1bzGyk
    +VVibgrsKWklqq2iCzBwhPza9wW9qMTBR9zBfElucO2tkEW/OggLV+SGHu5FK7cN+TX1LP
    schbJ1U1oAgLa/fT3W9u0OlE0jAtMD5o/PKbNbO4YCuQnUR6hXRSZVDdVd9sA+lPoXj3o6
    VeddgXyWeT1stBINiwaXtFZP5ag7kivSW3HwTDW+ohzoyMU88WVw41y2F5UnSEEnUUw3cq
    wOMso3vcCanNQD3pXqdllL89xJvd8sa5Q1BrBsYn1RMzgQD9G7mV+GrqhSplACivWZUWMq
    8UngRxq7U5nvVoD/x3pmNzefgCuEArQuzl3G26ehYr3kJm8UjaYGR5aU8zTuJJJcWkSiNj
    UfIh0REXTH3jOnPYRf8HauEFH7xnefqL59CQB2VKDHtAsodNQ1M=
/mcsync/manifest/suite-fvcawfzq/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrvNRM0YUhrEkXhGcIkTcNW4WpQV5fQLGguR2Ax7JlcWN
    lbtM2jT48aelSgDUpP6Us6bbQQzrTIlQ/Nox6p0a+0EcXm6DY3hBuGwWDn4UvsoURud69C
    JcKiyMKDkfxdcR4aUBBQn+Uw6/zPAMSmzyJKLVLmKrMoC36T0969lcAnZ3FBfilv3pwdxp
    Dq7PX5kCbxPTY/n/+xJt09YUW150nmuApxFTvw6R8v16uL9lY+RMfRvEbMZHbaopMt6fQe
    1n95V5LL7gK/o/R8XRoUoxd9dviQkV3xEiAJ4pB81WTKHdpZUHrlUo+1RWxuqDj5NfHzH1
    3VtBJOMItxhYPMh2YnX6JVyfuv5PH58vxv0Nyd82O/zHfy0QK10o8wX8tPHq8RqbtbEgE6
    RZ+Ap5/6kg07pjv4bWHGirDNOAlG+sJ4e81gRxC034dPW5NvB1lkdhI96DmaX9V2YGM5ta
    GU227yvUJamk69lgSHv5xhKanVdPw7NkHtSQWo/DbpY3KrsaO3FgtKWfMORjf0poLq5bF3
    DJvRk1qFhjLeZJg7+tiCM5cKkoymHSY5sqFWHDbFOaW1IJG9uTZEIOIr/Acn4wnNTGjR5F
    i00ddyL2e5FKeVwT/Il1vEA34F191NfkHBQzW/ivV4asaLdaBiebQnpZo+flFs01gtk/Zs
    oE/HnsSsQP36YwN3
/mcsync/manifest/suite-fvcawfzq/blob/38e6518fea0fd66d67b71bc4ddff14f36415ff11c1be7f81e72db31aa6d18aa9: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrjRzabVgHi4EDsVaaj3SIGA4+elg3pwZSv2cWO5cG8GL
    mlFU9oFInMG0QmvDILyNF4QFAlfRcYO2+BwEfVcHE5MbZbni75JlKRUolTJ238fZsCsMtp
    eA==
/mcsync/manifest/suite-fvcawfzq/blob/764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqnYneKRdTE+ETiCQDDYIlnzowKC8ot5EGJOFl761vLq/
    JjfTL+O+hRaZ2G+hpVRzAIBRCi8+6eCC6pc1nl0VY6Ds07YkXwtY+cd54p/JLnqLJEjcYn
    Zy5B3+AdSuJ+lEPaRSnouKWlQyGFx9bgPd++Ese0Tn9VOQzwdjxmbXq+iuELPnwMGEdcDw
    sdiDYAMfdZfcvnxy3lUjXGMMmGOoWDe1aJd0MuHlR0Jkltudi/Fno7aAg7fEkKcJ0Nzj9D
    x+7c86/Kgzpr6vUDxdnOVYfhY/E7t6/yf3yYHoZ8fgaBcuJU5Hj+zyW1FQ01grCQqaQ8au
    8HuGk=
/mcsync/manifest/suite-fvcawfzq/blob/788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTr3aDPQ1ntcEC4R7c1j8UPKYB5tn5pxIQHvN+8TQRZsby
    KfJ1kwYS1lyKkaEVVGi6eNCi1/KiQGElYXP4PQFqYJ/Z5aYqoAV8jdFMZp9KG9enkC4SS/
    vRrP0dRQUXrj2aYyHV1dikmS3vFOBIlEhFp+9II0Sipx7wUjvwerksChBUSxLpzf2ca9ju
    48SulkKDbLCPWotavDp2MhjuVM+SZ5zE/mssQn6ucmOP98UI5cemZadLx8JoBOwZGO70bR
    fu75+cU0GoqzaLLNRto1nkXIcmVlY4LppvT1xVNKAj3CMexVK8UYp1YVvSCHE25z6HO1ds
    K93rCui0RcCJltW1thvmpHX4B9YBJ72iI+kkn8au4S4UL3ZJSfTDKGVATx2SA5frrokISH
    7Tb4Gz38m7WQk8omKKgKx0FcegfBHGKSjcrzYmm2BA+a2VKnWbH0Gfpb0iSpoKRoR5DyjC
    mt5UqE1c8URDTTlu4hqotK4WxbAULOSMV4ZRygX2pQ5fgKho3EPbW9ddirq8QWQByMw3TK
    7b12xnOxAwm77YF2SbIMuhUgqgucZAoEbnH3UQ2v+ohZ3i2IUecj9PHybsysPpUyOAve
/mcsync/manifest/suite-fvcawfzq/blob/940b29d798c1a215dd2be052516fb60d5b567153a2abf45b185dc3f56b0d2a97: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTosjT/cWPTn/nRb5K0CJ7BScaMOGWf0njyX4FYa4VeieR
    M/kw2Q1bHfMfY+fBIt7JCXG133gmXTwU19CQ6eCWThuO95dnQ8i9rq+qwD+YZmHii1KDQm
    usnIdAARQhoNf2uq6Ble8AwJiVpCIZR/kLUaof7Y7C2Tboc1c454PXlXyf1yLk8W1+ejqg
    ==
/mcsync/manifest/suite-fvcawfzq/blob/5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTolZk4zkCnGDVNYS+9QTAo0NY1iQjNqFYVz1j3XZUf7/+
    w/O0xtlwTxBbCnDBwnmFNNvig9SfV0wXxqeH82aBUD4kyGmtahY09nOFpvIGQvaWzNP5he
    jC6gJkO1vCvTyYdEf9fr3RYb6ICKe3TC9h3lIwJQdJ7Ba0HfdV/K4SGFV672BC3CmbxBh2
    n0xo1MSYBq9a/rbVtqLSPKlw9FiTim0PJqrqhryGbt2+SQkd3ce14Ql6t3U3LCmJ9je0PT
    DpV5Etth8cimWUNJtZDzG5SkBGacocCl1/Fj1Odjk4jOZfj/CjLb9lLZyqtDX6hllGunDm
    fPCibhCbvI5EFJWAEP/wsDiuP9JKH0NMzxXiZW9qcFAEMt9j5/iEz1HjFAZX/TqzRuHBWX
    MMAFXWrM5Qchz5hBKA==
/mcsync/manifest/suite-fvcawfzq/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTpudDzWp0p13HqPNfpfR5HHFHt4iN7IRcXZ5HHg3lT0wf
    anAh9dgngO8wbOLRd4dmLGNQJyNfhCU1teh4xwRaBF+fkUAue1KoTtg1ePNV7SkzqYQLB0
    G+aOVbTmq6chPRIds5ChbDyKzL6smJlJuyV+5SulQtlijAFRlL6cSwUQqI2oPWGN81jivN
    jZuc+U7F4lt7Ffl/DVs0BjG8yiAIEyozZ4moAtJTziCHeT7HNNMFLq4etRUf0LBwBbUaAP
    GoP/nDeW3WAJup3I/otolHQ9PpBClC0Xa3J7IFhoKlCknnlAf80D17WamMhEDE60Gvue5N
    i8uA==
/mcsync/manifest/suite-fvcawfzq/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTppAZzHcii7E0FLTNqBh+1DKGjARkBondB7iSTYoRXqlu
    9sPAgF54diQyIy26E/qjKj+4NQGNutSSbKFbZxsFT8YqDmVVlREQMkJ4ZrENNy7Af1t/qi
    AozFENe4nKGnY9ryQiwirw6RlugAEdMwClikWv+m5wXNPtcH0fqQKBQSrwYxEcRVhYl81i
    jrl8h7fyvyz80xaDjM0g/Tla3dqGTJcY3CLhG8NEbTybdczK+PKloB6LD+7je1WJDLOO2I
    g3uRg6XEe2Gbpf2MtLRYC+ZT8awtWf29yKosOyH8whcVY561kK0AhwmoiHapDYzIKbUqUk
    PX2EY/ZfaTUSyNXTkyxbujOtpCws1f+w523yzOwJ+vxY2pJ76TUMv0RAisph+qMAk9Dl8I
    ZpOmvfufH1WogURJYIqNthEgwUJl+rvKBKNv0xLGtwSoB1payV5w5iQkHHQEXiK7Oa56FK
    MP9kWcqSl7z4lhf9Ju7dM0X7o+L7LO01Ali1mcYXpUWzfC1EqEcfF3mQYte2v4KdTWQBvd
    AXIAAA5kAKx7zx9/ws0E6ZmtZTWLbTGEMF1upNJuv3MOOHy74A==
/mcsync/manifest/suite-fvcawfzq/blob/bd0488f97bbe9290ae545e5ea75572a04ea74d38b015bf2501ab333595bd9085: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYToRFRPOK1jgUrAFhZHrT645ZHXO+TNM6kcLxxnZi6WGGS
    jw8sft9PmgblzXu5PpWjfiAe/IETVx62X8FrxcTAM7hdJVQhjih9ZVP6rGSdS66SuH8qJo
    9TouSiY3fRMnIG5+95Nr8M5PyTyGd8PKuxRH+ZXRU864n8bjwotKtHgp7iklE2zE6o93h6
    8l
/mcsync/manifest/suite-fvcawfzq/blob/eecc276f18c716b91668bc8474bc7b7eaf02bbd2242ef1218f9636737f6177d7: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTpEY6Wb71aDu6VcABfRvOPUkklMofKlTf4101LXncA2Ve
    Eh7Z9klWqMOwsjY/G+ix4+u3utXbTa72+XtNIRlsVww8Rh0zSdBIN7awMQ2vu2Su1rRGca
    2mCX1GeZM2+J9gMbPjgJOXRM/pIH/N++XlP0oWjpzPcwpkQjeMd/Xrr8hr43T4SWvBVneL
    Gk1k8a/mNSUr4=
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-26nl2axh: '"plain-26nl2axh"'
/mcsync/member/plain-m44w5oxb: '"plain-26nl2axh"'
/mcsync/member/shop-nzkgg5zw: '"shop-nzkgg5zw"'
/mcsync/member/shop-toxfo7g4: '"shop-nzkgg5zw"'
/mcsync/member/suite-fvcawfzq: '"suite-fvcawfzq"'
/mcsync/member/suite-xhzdzzmx: '"suite-fvcawfzq"'
/mcsync/name/plain: '"plain-26nl2axh"'
/mcsync/name/shop: '"shop-nzkgg5zw"'
/mcsync/name/suite: '"suite-fvcawfzq"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-26nl2axh/request: "true"
/mcsync/observe/shop-nzkgg5zw/request: "true"
/mcsync/observe/suite-fvcawfzq/request: "true"
/mcsync/plan/plain-26nl2axh/plain/c1/: '{"All":"1168f3d7518d27230cf0454e2f9be30d0f1a752c","Source":"a53290862412400a4cf51ce6b9876f484c9bc58c","Held":"plain-m44w5oxb","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Settled":true,"Execution":1798614251063919}'
/mcsync/plan/plain-26nl2axh/plain/c1/001798614250344056: '{"Number":1798614250344056,"Plan":"deploy","Branch":"e057a343f12eaf63f2311f224dba14def5d0156a","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:10.37239337Z","Ended":"2026-12-30T07:04:10.502402294Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-26nl2axh/plain/c1/001798614251063919: '{"Number":1798614251063919,"Plan":"deploy","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:11.146942793Z","Ended":"2026-12-30T07:04:11.259229415Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-nzkgg5zw/shop/c1/: '{"All":"0632471ad36ae8a0e77e52632c996ce15f102972","Source":"400e93594320b9e7d63320e1e4f9ea8b78c3d8c3","Held":"shop-toxfo7g4","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Settled":true,"Execution":1798614249744693}'
/mcsync/plan/shop-nzkgg5zw/shop/c1/001798614246794797: '{"Number":1798614246794797,"Plan":"deploy","Branch":"15acbcd723a004743b8c347aa47a345ac0cf165e","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:07.017309174Z","Ended":"2026-12-30T07:04:07.200612552Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-nzkgg5zw/shop/c1/001798614249744693: '{"Number":1798614249744693,"Plan":"deploy","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:09.776468111Z","Ended":"2026-12-30T07:04:09.922749789Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-fvcawfzq/: "22"
/mcsync/plan/suite-fvcawfzq/db/c1/: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTrNwLPfHYcAqqxXAXEPjFwSpJA52nEOcmOTDR5xSyjJ9w
    g4N0S+EN2IoSQBD+9H1v8dPIGm5Ms18qcvaQJd+2KARvIlPB+4ubydocuu0uUOymw/1vE+
    xGph3a0hYa4Af+yDYgjDK8ehkWGSQCmg8PBzg7ieWOlS69/SLtFxtiGjPWrYEzHqXqt/OS
    kdYHGYTqpTn8ZozeDp2OCFHzCNCje5C0ZblymU5hBc05DSkeokGYr2E6Pg31zvy/lETrR6
    FZdqsSl1wD14RwtATBPoJCvhSsMGJ66ugkZb/eqG6h5oit/rInP2pFGU3NFo7lA2mTHk/N
    XoIC76NFATwtkbdns2sdKX1TMW5V14u8vM2ZjQ5b1R3R27OGeDxDKKISVQEEUSpO1kMysR
    OCEQQtea090b8nfzZe26cecQxApjNGmKLx/IjhMGU4V+CqACm9ID6IAyf1h8cEYgx5n6Zz
    SzZo3UesoOCjn+THTExf/4cAweRh4=
/mcsync/plan/suite-fvcawfzq/db/c1/001798614256389956: '{"Number":1798614256389956,"Plan":"deploy","Branch":"7376b3603554a7f5151875612a1f4390bac052b0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:16.417185725Z","Ended":"2026-12-30T07:04:16.444225558Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-fvcawfzq/db/c1/001798614257819350: '{"Number":1798614257819350,"Plan":"deploy","Branch":"8c7c049fec0d665dcad03154c86718fad93985a3","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:17.938417055Z","Ended":"2026-12-30T07:04:18.053363805Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-fvcawfzq/web/c1/: !!binary |
    IXNlYWxlZDp2MToxYTBhZDlhYTqKo1/CYlEFw1cBzCzgbFp9zlV3ss4JAbJtKBHvwQ3Y+0
    9DI1z3Hzyo9RdqASHvRBglhJWLKU1FZ6jdohULDNMxQzPdaqQ+5e8qEyXVOIwHtQG2dprz
    eOI9EPm365cApmkt0dW+AE9w9chYQrgf5WvkFsp904BXbjOY7kyjzW6Topip1SQAD/Dxxc
    VmdLQfzOSeqPUIsGDT0q1hyjNuSvAxKMA5QIw+dCBI+kkjGj936sNztR8kEANf+TFe7eDC
    BSEAG8DAfs/v0G0+32tSVHHB5todcvxiRQnwG3X1uh2sr67FLjwLuPRFMw7b1InB+01HYJ
    hr8wDTlS3eJjJwLbg3UUv6odOZs8ZUzhsCF9Pe64cvC2mx1Dp17QEqrpW3NsB1gBCCUG/e
    wk6WX2e2BD8Gpe8q53TLzCW5bPk=
/mcsync/plan/suite-fvcawfzq/web/c1/001798614256389956: '{"Number":1798614256389956,"Plan":"deploy","Branch":"5860ad4ef6494fd61a6c2e4de41f011d1134772b","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:16.480107662Z","Ended":"2026-12-30T07:04:16.511827721Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-fvcawfzq/web/c1/001798614257819350: '{"Number":1798614257819350,"Plan":"deploy","Branch":"a4be012adce980310c9cdb0369a94bbd0cef9729","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-30T07:04:18.123547689Z","Ended":"2026-12-30T07:04:18.203638921Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/retired/b896d3fc: "true"
/mcsync/revision/plain-26nl2axh/0000000001: '{"Number":1,"Context":"plain-26nl2axh","Created":"2026-12-30T07:04:10.18397985Z","Digest":"f4b6435bf8e6bf93935261753f6d94f24a19cbe6","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-nzkgg5zw/0000000001: '{"Number":1,"Context":"shop-nzkgg5zw","Created":"2026-12-30T07:04:06.648071685Z","Digest":"98af352888f1ae1af9e4ce6cf80e265f9a8b1303","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-fvcawfzq/0000000001: '{"Number":1,"Context":"suite-fvcawfzq","Created":"2026-12-30T07:04:16.360121131Z","Digest":"f28ef890128e55da84d8dd85c404f367dc457d48","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/unused/plain-26nl2axh/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: "1"
/mcsync/unused/plain-26nl2axh/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: "1"
/mcsync/unused/plain-26nl2axh/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: "1"
/mcsync/unused/plain-26nl2axh/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: "1"
/mcsync/unused/plain-26nl2axh/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: "1"
/mcsync/unused/shop-nzkgg5zw/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: "1"
/mcsync/unused/shop-nzkgg5zw/9171272552ac98682dd04d2b694a22b244e8c785: "1"
/mcsync/unused/shop-nzkgg5zw/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: "1"
/mcsync/unused/shop-nzkgg5zw/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: "1"
/mcsync/unused/shop-nzkgg5zw/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: "1"
/mcsync/unused/shop-nzkgg5zw/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: "1"
/mcsync/unused/shop-nzkgg5zw/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: "1"
/mcsync/unused/suite-fvcawfzq/362b73bfac34c75b773630bbff0e6da8e503ee98: "1"
/mcsync/unused/suite-fvcawfzq/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: "1"
/mcsync/unused/suite-fvcawfzq/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: "1"
/mcsync/unused/suite-fvcawfzq/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: "1"
/mcsync/unused/suite-fvcawfzq/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: "1"

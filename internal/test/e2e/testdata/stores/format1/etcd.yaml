/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.941886973Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.941886973Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"9b306e1d-6ce6-4b08-a533-875594c3612c\",\"creationTimestamp\":\"2026-12-29T13:26:52Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"}}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.941886973Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"","CompositeApp":"","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.941886973Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-tavdysou/: '"plain-tavdysou"'
/context/plain-tavdysou/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-tavdysou/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-tavdysou/app/plain/: '"plain"'
/context/plain-tavdysou/app/plain/cluster/c1/: '"c1"'
/context/plain-tavdysou/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.472410082Z","Counts":{"Ready":1}}'
/context/plain-tavdysou/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-tavdysou/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-yx4kduyf/a7d402f53e59c3fa5682f58871b35049f12bc2b0"}'
/context/plain-tavdysou/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.472410082Z"}'
/context/plain-tavdysou/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-tavdysou/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-tavdysou/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.472410082Z","Counts":{"Ready":1}}'
/context/plain-tavdysou/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-tavdysou/appindex/plain/: "true"
/context/plain-tavdysou/clusterindex/plain/cluster/c1/: "true"
/context/plain-tavdysou/good/: "true"
/context/plain-tavdysou/indexed/: "true"
/context/plain-tavdysou/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-tavdysou/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.472410082Z","Counts":{"Ready":1},"Run":2}'
/context/plain-tavdysou/script/: '{"Script":"0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff","Bundle":"38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/plain-tavdysou/script/plain/c1/: '{"Branch":"49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894"}'
/context/plain-tavdysou/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-tavdysou/stopflag/: "false"
/context/plain-yx4kduyf/: '"plain-yx4kduyf"'
/context/plain-yx4kduyf/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-yx4kduyf/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-yx4kduyf/app/plain/: '"plain"'
/context/plain-yx4kduyf/app/plain/cluster/c1/: '"c1"'
/context/plain-yx4kduyf/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-yx4kduyf/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-yx4kduyf/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3"}'
/context/plain-yx4kduyf/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-yx4kduyf/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-yx4kduyf/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-yx4kduyf/appindex/plain/: "true"
/context/plain-yx4kduyf/clusterindex/plain/cluster/c1/: "true"
/context/plain-yx4kduyf/good/: "true"
/context/plain-yx4kduyf/indexed/: "true"
/context/plain-yx4kduyf/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-yx4kduyf/script/: '{"Script":"1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76","Bundle":"743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/plain-yx4kduyf/script/plain/c1/: '{"Branch":"ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9"}'
/context/plain-yx4kduyf/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context plain-tavdysou"}'
/context/plain-yx4kduyf/stopflag/: "false"
/context/shop-o2ajddpx/: '"shop-o2ajddpx"'
/context/shop-o2ajddpx/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-o2ajddpx/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-o2ajddpx/app/shop/: '"shop"'
/context/shop-o2ajddpx/app/shop/cluster/c1/: '"c1"'
/context/shop-o2ajddpx/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-o2ajddpx/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-o2ajddpx/9171272552ac98682dd04d2b694a22b244e8c785"}'
/context/shop-o2ajddpx/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-o2ajddpx/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-o2ajddpx/499cfa9124410c5c9f3cdac9cc35e21156ae94f3"}'
/context/shop-o2ajddpx/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-o2ajddpx/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-o2ajddpx/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-o2ajddpx/appindex/shop/: "true"
/context/shop-o2ajddpx/clusterindex/shop/cluster/c1/: "true"
/context/shop-o2ajddpx/good/: "true"
/context/shop-o2ajddpx/indexed/: "true"
/context/shop-o2ajddpx/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-o2ajddpx/script/: '{"Script":"f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c","Bundle":"24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/shop-o2ajddpx/script/shop/c1/: '{"Branch":"dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6"}'
/context/shop-o2ajddpx/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context shop-w4pzzqpp"}'
/context/shop-o2ajddpx/stopflag/: "false"
/context/shop-w4pzzqpp/: '"shop-w4pzzqpp"'
/context/shop-w4pzzqpp/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-w4pzzqpp/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-w4pzzqpp/app/shop/: '"shop"'
/context/shop-w4pzzqpp/app/shop/cluster/c1/: '"c1"'
/context/shop-w4pzzqpp/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.29790376Z","Counts":{"Ready":2}}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-o2ajddpx/1b87f0e612430433eac10b0929e4fb9ebf19d8dd"}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.29790376Z"}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-o2ajddpx/66ff2ca4de3128c639c0021c00887796140590df"}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.29790376Z"}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-w4pzzqpp/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-w4pzzqpp/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.29790376Z","Counts":{"Ready":2}}'
/context/shop-w4pzzqpp/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-w4pzzqpp/appindex/shop/: "true"
/context/shop-w4pzzqpp/clusterindex/shop/cluster/c1/: "true"
/context/shop-w4pzzqpp/good/: "true"
/context/shop-w4pzzqpp/indexed/: "true"
/context/shop-w4pzzqpp/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-w4pzzqpp/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.29790376Z","Counts":{"Ready":2},"Run":2}'
/context/shop-w4pzzqpp/script/: '{"Script":"1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655","Bundle":"7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/shop-w4pzzqpp/script/shop/c1/: '{"Branch":"4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92"}'
/context/shop-w4pzzqpp/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-w4pzzqpp/stopflag/: "false"
/context/suite-2hmn2yvb/: '"suite-2hmn2yvb"'
/context/suite-2hmn2yvb/app/db/: '"db"'
/context/suite-2hmn2yvb/app/db/cluster/c1/: '"c1"'
/context/suite-2hmn2yvb/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-2hmn2yvb/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-2hmn2yvb/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-2hmn2yvb/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-2hmn2yvb/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-2hmn2yvb/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-2hmn2yvb/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-2hmn2yvb/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-2hmn2yvb/app/web/: '"web"'
/context/suite-2hmn2yvb/app/web/cluster/c1/: '"c1"'
/context/suite-2hmn2yvb/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-2hmn2yvb/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-2hmn2yvb/362b73bfac34c75b773630bbff0e6da8e503ee98"}'
/context/suite-2hmn2yvb/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-2hmn2yvb/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-2hmn2yvb/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-2hmn2yvb/appindex/db/: "true"
/context/suite-2hmn2yvb/appindex/web/: "true"
/context/suite-2hmn2yvb/clusterindex/db/cluster/c1/: "true"
/context/suite-2hmn2yvb/clusterindex/web/cluster/c1/: "true"
/context/suite-2hmn2yvb/good/: "true"
/context/suite-2hmn2yvb/indexed/: "true"
/context/suite-2hmn2yvb/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-2hmn2yvb/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-2hmn2yvb/script/: '{"Script":"9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792","Bundle":"215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-2hmn2yvb/script/db/c1/: '{"Branch":"7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db"}'
/context/suite-2hmn2yvb/script/web/c1/: '{"Branch":"4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9"}'
/context/suite-2hmn2yvb/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context suite-3y6iox4m"}'
/context/suite-2hmn2yvb/stopflag/: "false"
/context/suite-3y6iox4m/: '"suite-3y6iox4m"'
/context/suite-3y6iox4m/app/db/: '"db"'
/context/suite-3y6iox4m/app/db/cluster/c1/: '"c1"'
/context/suite-3y6iox4m/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z","Counts":{"Ready":1}}'
/context/suite-3y6iox4m/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-2hmn2yvb/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-3y6iox4m/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z"}'
/context/suite-3y6iox4m/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-3y6iox4m/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-3y6iox4m/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-3y6iox4m/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z","Counts":{"Ready":1}}'
/context/suite-3y6iox4m/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-3y6iox4m/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-3y6iox4m/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-3y6iox4m/app/web/: '"web"'
/context/suite-3y6iox4m/app/web/cluster/c1/: '"c1"'
/context/suite-3y6iox4m/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z","Counts":{"Ready":1}}'
/context/suite-3y6iox4m/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-3y6iox4m/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-2hmn2yvb/349b1e978e77d56a39f63146991691eba9dafd3d"}'
/context/suite-3y6iox4m/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z"}'
/context/suite-3y6iox4m/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-3y6iox4m/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-3y6iox4m/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z","Counts":{"Ready":1}}'
/context/suite-3y6iox4m/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-3y6iox4m/appindex/db/: "true"
/context/suite-3y6iox4m/appindex/web/: "true"
/context/suite-3y6iox4m/clusterindex/db/cluster/c1/: "true"
/context/suite-3y6iox4m/clusterindex/web/cluster/c1/: "true"
/context/suite-3y6iox4m/good/: "true"
/context/suite-3y6iox4m/indexed/: "true"
/context/suite-3y6iox4m/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-3y6iox4m/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-29T13:26:52.888751207Z","Counts":{"Ready":2},"Run":2}'
/context/suite-3y6iox4m/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-3y6iox4m/script/: '{"Script":"764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396","Bundle":"788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-3y6iox4m/script/db/c1/: '{"Branch":"0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036"}'
/context/suite-3y6iox4m/script/web/c1/: '{"Branch":"5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41"}'
/context/suite-3y6iox4m/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-3y6iox4m/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"XJOU77D7E7HWMZIQAFKXLTFLEL","Host":"vm","Version":"(devel)","Token":56,"Seen":"2026-12-29T13:26:52Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"cc2ae856e5c625981d084bd28517bd38dc43a5c00b96ea4ac1aaf171a2478913"}'
/mcsync/cluster/changed: c1
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoYj2azuzjkSq+PkyE2ErzmrJb+R7l53DQRXKb7hb3Eq3
    qdkk1GvwRwDLuBDnwnzaNTwgIYLFruyvrGi2m4b9Qk0dUG9RETsq0A8LLp+ipmFFEmDNSl
    uWzwyRyf2DG+8Y2KllKy0bdOKe1dnJwlZAzkveJI+8GL5wUCSO6bgqp70Ag+nBcdyLKSgE
    Mm7d2x4DgAaLckgJiAtNpf82/xvFWFGJTercbT8Hj6wdG8+4ljJgvx5OjzdkvX05vu95zt
    vKj4XIkCWECnSKlI2NeCGlKN6P1mC2Gxti0+xOyqeZ9baTAANEztjPeQ35UnDuSbc0inhO
    Hz5s++OaCuuWDtnwKhGtI7w9n3PG1CL1mpGgU+Crltm2xNlrfGjOMTrooXU5s4q+3SJKKl
    cxMznQHWjKxw99s4YNeg6PBqg3jYA+Uq9xeaOHbqbrHhuUInt76CxxqrDvqtFywqZKXEUH
    T6mem6OJXxQIIp7FUM2sOynWGMMjUhu7xd2Yra9rhJ98mnzHwNCf0w3xWcZtyG7HVWuixC
    HOG5pjdR6Pw=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/event/4711/request/002: '{"Time":"2026-12-29T13:26:52.89657656Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-29T13:26:52.90852227Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-yx4kduyf/request/002: '{"Time":"2026-12-29T13:26:52.309525733Z","Reason":"Accepted","Message":"Install of context plain-yx4kduyf, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-yx4kduyf/request/003: '{"Time":"2026-12-29T13:26:52.325831658Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-yx4kduyf/request/004: '{"Time":"2026-12-29T13:26:52.336896967Z","Reason":"Accepted","Message":"Update of context plain-tavdysou, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-yx4kduyf/request/005: '{"Time":"2026-12-29T13:26:52.360034573Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-o2ajddpx/request/002: '{"Time":"2026-12-29T13:26:52.017959176Z","Reason":"Accepted","Message":"Install of context shop-o2ajddpx, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-o2ajddpx/request/003: '{"Time":"2026-12-29T13:26:52.061628372Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-o2ajddpx/request/004: '{"Time":"2026-12-29T13:26:52.236224653Z","Reason":"Accepted","Message":"Update of context shop-w4pzzqpp, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-o2ajddpx/request/005: '{"Time":"2026-12-29T13:26:52.263355056Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-2hmn2yvb/plan/001: '{"Time":"2026-12-29T13:26:52.69104433Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-2hmn2yvb/plan/002: '{"Time":"2026-12-29T13:26:52.691985515Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-2hmn2yvb/plan/003: '{"Time":"2026-12-29T13:26:52.696779915Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-2hmn2yvb/plan/004: '{"Time":"2026-12-29T13:26:52.696783642Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-2hmn2yvb/plan/005: '{"Time":"2026-12-29T13:26:52.700755099Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-2hmn2yvb/plan/006: '{"Time":"2026-12-29T13:26:52.703189494Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-2hmn2yvb/plan/007: '{"Time":"2026-12-29T13:26:52.706426824Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-2hmn2yvb/plan/008: '{"Time":"2026-12-29T13:26:52.70642978Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-2hmn2yvb/plan/009: '{"Time":"2026-12-29T13:26:52.706462151Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-2hmn2yvb/plan/010: '{"Time":"2026-12-29T13:26:52.706473081Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-2hmn2yvb/plan/011: '{"Time":"2026-12-29T13:26:52.706476327Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-2hmn2yvb/plan/012: '{"Time":"2026-12-29T13:26:52.831900915Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-2hmn2yvb/plan/013: '{"Time":"2026-12-29T13:26:52.835419673Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-2hmn2yvb/plan/014: '{"Time":"2026-12-29T13:26:52.838887967Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-2hmn2yvb/plan/015: '{"Time":"2026-12-29T13:26:52.838891944Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-2hmn2yvb/plan/016: '{"Time":"2026-12-29T13:26:52.849222435Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-2hmn2yvb/plan/017: '{"Time":"2026-12-29T13:26:52.851469809Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-2hmn2yvb/plan/018: '{"Time":"2026-12-29T13:26:52.854831753Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-2hmn2yvb/plan/019: '{"Time":"2026-12-29T13:26:52.854834939Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-2hmn2yvb/plan/020: '{"Time":"2026-12-29T13:26:52.854867941Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-2hmn2yvb/plan/021: '{"Time":"2026-12-29T13:26:52.854870516Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-2hmn2yvb/plan/022: '{"Time":"2026-12-29T13:26:52.854873251Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-2hmn2yvb/request/002: '{"Time":"2026-12-29T13:26:52.673187286Z","Reason":"Accepted","Message":"Install of context suite-2hmn2yvb, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-2hmn2yvb/request/003: '{"Time":"2026-12-29T13:26:52.706629765Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-2hmn2yvb/request/004: '{"Time":"2026-12-29T13:26:52.807327246Z","Reason":"Accepted","Message":"Update of context suite-3y6iox4m, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-2hmn2yvb/request/005: '{"Time":"2026-12-29T13:26:52.855008345Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":1,"Store":"hpj25g2h"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711"}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"9b306e1d-6ce6-4b08-a533-875594c3612c","Hash":"ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed","ResourceVersion":"659","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/plain-yx4kduyf/c1/: '{"Intent":"apply plain-tavdysou"}'
/mcsync/inventory/plain-yx4kduyf/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"51dd0a35-e00d-49ae-85df-93ed95ab4075","Hash":"a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6","ResourceVersion":"655","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-o2ajddpx/c1/: '{"Intent":"apply shop-w4pzzqpp"}'
/mcsync/inventory/shop-o2ajddpx/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"a87c0fd5-b245-4fd8-bf47-c316ef38cdb2","Hash":"1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc","ResourceVersion":"653","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-o2ajddpx/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"372b1dc4-4d63-4811-991f-3de505c77e35","Hash":"66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8","ResourceVersion":"652","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"1ae004e7a481ad192473bf2d9f8f0cfa"}'
/mcsync/inventory/suite-2hmn2yvb/c1/: '{"Intent":"apply suite-3y6iox4m"}'
/mcsync/inventory/suite-2hmn2yvb/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"e9c4dcb8-60d8-44bb-b8ee-655e44fbc2b5","Hash":"5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1","ResourceVersion":"656","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"7bfbcebf717b13ac57ee0ba28d3b7651"}'
/mcsync/inventory/suite-2hmn2yvb/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"fde4fb9f-09f3-4f7c-8696-f9f35e508eb0","Hash":"349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"acd25f0d916cdfe1aaba968f49f5d537"}'
/mcsync/key/815084ef: !!binary IXNlYWxlZDp2MTo4MTUwODRlZjrGCE6Z7gas6c54OpuYoHPUKdHD5mDEzCYjgoBJ
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-29T13:26:52.896543178Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-29T13:26:52.896543178Z"},"Account":{"Namespace":"stored"}}'
/mcsync/lineage/plain-yx4kduyf: '{"ID":"plain-yx4kduyf","Name":"plain","Head":{"Number":2,"Context":"plain-tavdysou","Created":"2026-12-29T13:26:52.336839579Z","Digest":"cba04640488088f81abec5cab54bf54a8dfbb2ed","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-29T13:26:52.588740016Z","Reopened":true}}'
/mcsync/lineage/shop-o2ajddpx: '{"ID":"shop-o2ajddpx","Name":"shop","Head":{"Number":2,"Context":"shop-w4pzzqpp","Created":"2026-12-29T13:26:52.236127411Z","Digest":"3ac17bb6f76c6e65abdca1f0503558f4afed6c59","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-29T13:26:52.587872089Z","Reopened":true}}'
/mcsync/lineage/suite-2hmn2yvb: '{"ID":"suite-2hmn2yvb","Name":"suite","Head":{"Number":2,"Context":"suite-3y6iox4m","Created":"2026-12-29T13:26:52.807279647Z","Digest":"97f4a5d7b86d3afc9fe0b9c65f18cf0b5d5d4690","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-29T13:26:52.807279647Z"}}'
/mcsync/manifest/plain-yx4kduyf/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-yx4kduyf/a7d402f53e59c3fa5682f58871b35049f12bc2b0: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-yx4kduyf/blob/0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpUpLEamdES8Vai6AwGIRNeoqk6kzgtS6+61EZoafUS8O
    DuiVhrYIu0E+gbB3oF93GGhAoxjl7yFfEn2FzDdOXofFru7r2Qvj1/CeLQZ68shz14VWnf
    JHlwR33tBVjGDyfV32kEDfun4PanqLyiihBswZvkLdqds6bqWZFmgO5X15R91m3uRuhVbH
    DjMrGDFYkykmh6vi5ZgpsFr1k=
/mcsync/manifest/plain-yx4kduyf/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrmQW+sdrah0eeTP7UvV/Ms7rAe5EcI4wJOmCNDQyVf1e
    EKGp1+1Jru5zbI0/lo3FX2uc0c5UaEIEc/PaXJIvgBiLb1JKj9OTNMPdpw1NXNl2yhGHdg
    s5jVtzIpZPK3JLl0hej/Q2gwgAOrYnK9YXEO4GDLIc3L8/VLx3to9a7IGdZEzWSA7N/FzO
    eD2FC0HQbpwYtPq26UD4I9q7g=
/mcsync/manifest/plain-yx4kduyf/blob/38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrN/d9aMLWbXVftjDVdPm98U6/jh4CzoAaB5aSYBhc2+O
    TgSjQ5mIhPBmFVRjaL+92zlugPF79kzAr4E4mDynHQpqjH40vh1GTVyEl4vKLDgGRFDcgj
    YiIFZkO6dr6pc7RYjrcVbvY+nH1YdUM8OA4PjqjBddtOxrjObdYOPWHxeEzl7G5b19ZznN
    ZG+ldXg4bEeQeZW4wqKGTnlKkFdm2yxyTD5JMqp1XA4XRAx/q6nttwLQZKnqJ6fbsnz1sb
    v3WMFvDrGI4fJHYHj7RB3efcXKRFAcBVWbAMcdValDGssll+pNqzlKNSOVfgBobuhM8YSi
    2BGskxGPdJ3pI=
/mcsync/manifest/plain-yx4kduyf/blob/49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpWEfTrmvrXO3+4wnQJyPrZFnClSJWDqFmiMTGfHUGjJu
    v8+6zoAknwdPiy/fDmlG/NvnADKtq1lcn64hzdNUz/fAHSYN0ioXuAVR4PjZ7VGzOsVSYq
    z/AHX/eikxrluBg6pL/UZ7k9E4wHA5gYH9WWBy9rMvr2My8AOsKjEDe4zeLLWgbtMy+EGn
    2J/I3Xw73GrSRgJbTDM04rrmG9VR4mgYtPoEKuYza87IN7vpscZIs5mYI3ymtq2OCXVvfi
    sE1eq2ox+t7QgYN3dKUy15cF2ESIKHxUtOqgvwFSfNc6oD2an9mdNjtqdOnCaM03hDUyp4
    BLUaQaamCsTg==
/mcsync/manifest/plain-yx4kduyf/blob/64f94b895672717c4ff906ab97493e1b222c3485e83903ad3e5a38707284e33a: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrvG6gVHKMRQdUURZNCvQLWfaZ9KinAEDOEa+SeIGzWe5
    Laqlngb4mi4h/CiClcZdQSAnSuO2seukUDGBJNIr8x/6kIjWMADC8TbBCf694eBB2yzp9i
    NRyiU1siYghvME7cbKNScdCr7XlkjFK/wXdg2Ry9iwfgqU1mfq8=
/mcsync/manifest/plain-yx4kduyf/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpUXgnwnU9J0+TODvtAP0mdXhkRnOWlwlX/pm6RoaCB65
    NH/0rl5taTHB8MDoadA0myLXsfuEDjGpVn0OPA0z8DOa0UpAHcDuvuUZiAmjmDq+kkQMGH
    L155ATLNyVL2zOYp71mn+vNVBHCTQmiU3FzCjSDxx4ZKoKjzeAYV3LCbmmkbLpTixObEsy
    Ps3UO6DLCcH5fBvwy/qeRx4BMjkTRrxTKOHRDWSNGjyAM2safXhRJwq9+10Q2ulz4yRSgh
    o/Ss6RAzpCbEpzs3vvVrbk27qdyVJB8QEGTv7wmCEpg63cesU7mg88VC72R1xMusgTRwVa
    z4kbXTgcGZa3/P
/mcsync/manifest/plain-yx4kduyf/blob/c38c88ba3c315f9685a8be18d5ca06c1856464a3aac08f484a34ccb7ab6a6768: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjqqBGpaNzKPcAzRt53BpWaF+SHdQyhzXN+RLFTfyy7cik
    lwgcxmGKQu/BILDImmNIAScd4ihCYgSf6R/TaWk5HojQzEJkWZr3/efT4ff/5mxz5sJqCE
    JUnYVhQElEii5T17BbnUIDLrjtGF9RJpI+/FfrhOYxLYg/Li
/mcsync/manifest/plain-yx4kduyf/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpOGhPIBVg6Vea5e9em4wobVWaa1yXwiSbLYbjpVKiE0/
    WYyXlg7TobsGq80gQXssEY+XL7Tv0L2ZmAjH1la8K7JjhccBrxuENSR7/WGlG8smEwGNU4
    8i16MHh3ecXXdZnloSaA0RqmMaQWO4eI+UsWDoTWB3ayGRS7
/mcsync/manifest/plain-yx4kduyf/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjojncoYrAPE/+ulRnRfPmqH52hvbuRnw4Sd/6vPHikfGS
    BjAINiCMMR7Lsh2V1XTYHa0gS/BpBn/YWYkQLLV2SeuriNppQOB+8fkOwhmfBGa63X15A8
    oDkj8PuPj4k18ttbDM6pq7gUYJzDy8YXoq36w5xITXnptaEpHE4qKQLcQ3AtzpjLhM3UUT
    wsn07VX1yq1F7VV4F23R+BPwuhYSHBv5zXUDu6dzWoMKCBQwh3BY02b931WXL0NKEcg/qB
    Fp0vqbynpTkZ6J8LtczlfVUl3r1MGJhMVGtPKuHtRLk2RDk1xLbhDidxjFRQHNaahGcVxD
    T56UBRkooDvg==
/mcsync/manifest/shop-o2ajddpx/1b87f0e612430433eac10b0929e4fb9ebf19d8dd: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-o2ajddpx/66ff2ca4de3128c639c0021c00887796140590df: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjqHPJFN6M54v+UWEmu4MqpSAiMMNKjADuCTezeCo4SlsA
    +57uax9gr3q7WyGVjem/c3ptWGx74F8XLU4vtqXw7piEVExHfYJdJ/9hascj8TO8ngkgKb
    LjjOKwfTFUj0ZC9QdQD5V3aaVlElBjkn865YsyAzca/8jb8fj9FkLrlhxjnrj9FMjsiG3s
    UbLQ==
/mcsync/manifest/shop-o2ajddpx/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrPfiMORr78DUUj5KV+k8NVOOhFZRWugI4T6dlMGnHb9U
    2MZ8+71VtDJolINpTn+zvMu7C58bbi3SuYoD/PKEn6oGJKkRPmv9thrAu3hCm2RAhfIV6W
    Rp6GfP346S7r7k/WQQBPz/TgBtzC2Jd31DCz1fHRWO3iYfXbTvTnwKN5fIJrfR5cC5YBy/
    X4UQ==
/mcsync/manifest/shop-o2ajddpx/9171272552ac98682dd04d2b694a22b244e8c785: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-o2ajddpx/blob/1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjozDnH7TaT7k+vtva5y+ZR8Jmt7ubgdCWybNWl9li5s/8
    PwFipTkMjBvsmrFjDzUz1ro6ZTJWyI38+C5XqJrTQjMQpIMOGCqiw+ObLzS+vKNxH9Mo8t
    2/EVN7AsEL2TUnrRRrMk2mfUMvp3wzccfeaigaIhspJXU/Jmxz98+mera54zsr8EUaQAkv
    FGC20N9HDcnQAKrJGdiTNV
/mcsync/manifest/shop-o2ajddpx/blob/4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpqlSpUdQ6GW3h8MZ9kEkZfvdRsLrCVG85QPiw+gbK7II
    qNvDnU3Od/rCu4Q7+RDrF7iVAoG4cbD9vNb9J8ZZBmToiJ4NeaaeRviZHVm1naDSYKmaZ4
    aRnJOGRFq92OcsQ9z3xe0629EOsT0Lt6IAk+85MQ5fe+dZoy33CINPSSglU+S4+ri3WVv1
    fLlYaWGXB8qvM9W3GM+vxfX7wX7vcQ/J3z67UKKM2okYqXKwRJnv2uBqe4UGKFk/PvMnQ1
    Lh5e1OF5mzHThnAH+eE5JdB0COPPbrWy/SwwEBaK6BVXYqknmMj4YAGTmyMnU4Jg5AQdC7
    tfMEoTPmxwRwvewoUZr8U=
/mcsync/manifest/shop-o2ajddpx/blob/7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoeLq9CbaJZnQjOuuVAT1ECq1rn8OYFYuhLQ2oLa0oVIC
    QRlxLHFI9eDoOYimcOVVfmiGvaY/dFj4UMxUt0yAdzn1WyP8ZiDc18R5z8YUnrnQOZIYmd
    ZgUNn6S8uKoQPxFZCo1NRvTJpmqgi3r2XVJlifZjrQyJcscBYjkAp+3YyH6mkcDIZiClh+
    HejB83C16KU0F49u1SRPwArfjofgOHO77qvMNeGvYcD+VmmUokOZUub4d2UESWUmEqsYva
    XlLtVF95Ro06c8gib3BPti6gLviGEPul1MPLbVMPmitCIU/cyoSPz9hNGX5JL6UI1YDnRb
    EKaTrILUqUL+bLtIU=
/mcsync/manifest/shop-o2ajddpx/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjobBSUKruUO+CLqMSrDwLSKteJBHACa+LUVCWCNdrSiaf
    aFb+rRrBed5Jli+gKEzKXIKKyfgDiMUIna1/KgIkeB583z0A0uKB2rgF6xHtt855P3QUFw
    xRtHJfqGAfmFGVw83bTAUZdTCHW1xv7PF2tLN4OwTdm9g1elpvQySpJOREfHwhLwqEfYVW
    K3ckgjjc/Y2tc8gSpoltisdgk/atm6wV8bSDe0pqSMxV27LMc4C47L7SZk6/fuE5EedNHr
    oU9celTOfwq197GXTjbHsvG4R3K+hTcEwhTy/6kXVPxu0U2ey9goL02ksaLw7D/nnRRRRD
    Bn2nhUNAfimuCwHwwK
/mcsync/manifest/shop-o2ajddpx/blob/8025a925a8ac9fa933a7c8892bea21d2aa7f12936148ac125381244d8dfc7a55: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrG366NJng2PuDcrE68RCu2EYLC8JWCZCfNxOtnI5UXEO
    59KuGQQ9WnJMvKxtEm/ATSA8OBdTstJUBjLEz7kOjbwEwtHbiNkWvX0sQUaTzHYBpEZ5qd
    mwgG4o0ChyUcRdmYt3ace1K+18jOhm3lHdN7ddSWQpyaeRo6k0HzFvY7qi6Ndefgz9rwY/
    /PWoPyNlOu7Vv/6nH/
/mcsync/manifest/shop-o2ajddpx/blob/88155c3509e7bff6c6e072406244913da2fccd2c380f7631c712b7d823d42a74: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpOcdJbyW0jksDw7oJpZMPv+T2sTzcdRDmXbZYqVCJGVB
    pxRO/UL7aTe4utAKSyMrV6CarGOL7q909hY/Vrn8frY8fFSPIa5zwplyR6ORJIqs+cVWFa
    Awuhh7BpYHdWqGnKO5+eHWF3Ehu4QZaTsMSP40G8/hVwBzNIrXNrv7BrjNzJZyY2VLUW5i
    l9Ze0jXdL+cPEcYqF2cDkSS42/3NgVoZNfdrY=
/mcsync/manifest/shop-o2ajddpx/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoLSf02LLjA0LNsAz7GPJLgEASE4JWZOrkO75CNWRucTd
    JV9iVMLuvWVsZrVFcN3Q0f9Y5Gt8Ibx5hRhAhDdgrMjdDUoncTJAfGAFVie9vaYjYH75Pj
    JIcTlj7lp60xPuAMEKEP1VIT+CkDA4y0eVeLE0JyqRiMSl6SUwnypnIeMGJLfb8T3B1YS+
    pJvbdHmjJWWjxslJnF
/mcsync/manifest/shop-o2ajddpx/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjp0CIBDUkGyv4H+Nh2cNo84RxxGxtuI90fkSwpmCQFzAH
    pDbd+fYchGm+ywD4di0kezAxAmXvcOVR8yB/znwemRnYcvO1oUoU+5RKc4RtqL84Dpxr3q
    +2zY4TfFqEzv4FTGlNfrmq75RcHS45XC18Ay10EnKOXlW9UINR4PNUXviFkEw0xTC8bydG
    yR8SVuaJAj61Hd7Uq6D8jAZuRkLKNFx5XZ1bUIqHpkEKuWTAF46MAs1h+cug0apLRvhKk5
    YIWKvfbZL6BghyC+DuQXv83NayheG87Ds0tPDryye6OlvuCfcjccblC8UZZEPhfRVy8uGJ
    lJLI6UCK9msNrDpn98kG3U
/mcsync/manifest/shop-o2ajddpx/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjo2TgmuWZL/QC1YGf+/jeLCK1pJFWHHwZhlNKGg46OWjy
    OsYF4RP/pRWjJIH+RAn4aAA1PZPN/z/tbpevjYwEBCByaithj43BRXrSUEOk7KLrctmUHd
    XpZU82tJ6YRMv84iuz/UAunMDr9Hd/NrvTT5eTyREEUI8FnADNiyRahvo+uAOtDqiiy7ul
    YuEx9VF3lPHEmZxMSreci5hc/HPES8Uv4tK+Y=
/mcsync/manifest/shop-o2ajddpx/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjqFpz9PLDQh7nrOHkvhrwAQiVwsdu1mHjfRWNrv62xvdu
    S8qDhvSxbYZH3TnJLne++M3sNcNAXB/gOqkZH4z9KDo+aUPCh5wjHmep5nAeEdn2qRaUPt
    zb0EPReCt2pRa70fl1tUwVNAwpjzPjoKOOH+WPYt36FkEOTWonIyLwC6z7ab5QFIjoiYex
    EphMR1W5UhNhhKwo5vqhdh
/mcsync/manifest/suite-2hmn2yvb/5ad7298472511109af572f3585d30b58d20cdbe7: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpBPHLlEOV8uukHsKIU0JVs6F8rXzjYDHDyOGN4FclT3l
    RKw8LI+OvcyMXHElpVewq4VIOc7BvS23Xa0s5kmQocz2paSlxvnFUEyZOw6P1Ao5DjTNaC
    s2095aLRaf8UL8vu6ETQ5Z67c26iYXO8s5WtUkev9bOrQzdMuj5clw==
/mcsync/manifest/suite-2hmn2yvb/349b1e978e77d56a39f63146991691eba9dafd3d: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpHlZ1RO/GLX6KBwQRwovTkDaPP4oA4QkmL+w1AsdFipT
    dZPNv4twRQ6EGnfsxqVQBspok9ydTsiavOr8dVH4nitJo8/cW0X4l8m5nkIL6ObqshYF55
    J2hOjWKqn+xtLxSRIz+wbkXhoBWp0ADGTR7b+89fQFoa/6LE5eRZbA==
/mcsync/manifest/suite-2hmn2yvb/362b73bfac34c75b773630bbff0e6da8e503ee98: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjp4btiGJDLktK9hupaJ2dV7otbkenHWHxkQ/TUt1i4ZB9
    l9H1dngDW/x9vWERGgqVpdmcrYWozKNMN+Gs2gJz4Wn2pQd2uTTD/90Y9jCONJYFShmCtR
    eb8eQ9/vPy6DeZZLfdG/u4bGYvFdKo45B/bjF8PfJ2lE9zU3tpZDbg==
/mcsync/manifest/suite-2hmn2yvb/blob/0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjr3BBA/DKTz74dz7Km5TlVllFYGno541UhA8Xwuyb/EWt
    0lKgwxrL/h31H9zDK+dBUyD8lwtqFCVYHEHV2d9L5v1wBIxO/z0dlhnrD0vyFZWJmfhQ1B
    7aPfJYDmKfZRiIyWJfHSHLRK0k9DtPLAunW0wCZ7aBglQ6huqqAniEgV/L0UfQ4ZYANGps
    61mEPv2IDmM8fBucKdtrgRxgTmzqnOwx4+d3/FARNR/IQQnzaj6loBVqnImTZsx+RdeJcL
    BVmOIcogF0VbUmKupThLwn0l8JVoA8TxM7ei8E8/BqJ3GioG9IcAZ6uEF++E04d3g7CCjE
    I6p9OnNdAiRKnjYMRh1mcUzX24EP2ptVCM78IdGZb0Yzf6bRyR+doMWqwG9At43MgyNn82
    C/SbS3FvTmEPTOW5qlyOUyePaaOA1hLiY+g5MAq4oQDFWXrgJ9zF9NSINuHONi9qt7h62V
    EEhTx+GxfDMbriapwhvpPODtO4jn+vV6yKeqb1nQq9pkCM/1Q4EfU41dxz1c+dqwuBWzC6
    mH9j48IN3SNjDPz/fq9aGuzvO1QNsgcHiIkZw/nuQBz+c1t8rAXRHb0PHfTeoZL+VnJEVD
    QI5oQiJ6AvxsbFMQHsAlI5fyLOpoQsyHLG/ACiyo+Cp61TCaFtXdotZFkdeV72u4pmtjN6
    odBMa/6DiFiE18c=
/mcsync/manifest/suite-2hmn2yvb/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoHBc+6fQVp4YRNY7ef45W+iTZQQX+r3WgUV+4VWRtJ7+
    srC+VFbauu41meUzJMa0Bnogbi2gRaympASrxscg5rowKvA61k0zhh+xpUdZ0j5EADu8J+
    TEwsrE6IENxCXamkMi1ufGD8xYzT0/HxizPwwNJeCD+awCqpafuFYg3J0NIDqsX1YhKKti
    +lIEQdQ6eSvw8HBPLZm4jCbcOWDcWKcUj/fhJywyw8tx+r2UMEpTOtXZSMgLK4amGfJUHz
    79cocbUVc+kM2U1KuTWcN9Dm5ZlJFwCzL8wAl/4bCzLwEZSd3HHsLdz54ks7Z1GDlmB+ZT
    Zae8Bs4EdN+tcG86OM0643ep4Il1JDR25ok/HuIN2NK8hGXVKadz2aJe/wyJOg5aS5BpqD
    TZl3ivu1brb+Og/Wzlo=
/mcsync/manifest/suite-2hmn2yvb/blob/5b18deff4513cd7b8a8dde65e2e77ed297d2d9b64d0930d21e8e2aebd3300b62: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpoOd6Ibd768vWGfeVc81wODJ8MU5XUQpI2RYa9z84cd9
    QFhJ9RspRXXumx0eG+M0jeGfgHZDi1SJ6dvr6ZKtXGbazSwCuI0dejceAFx1uGrmwEmJAD
    M2Zc3wnblK5hnNpCpMTbfZOBy1/2RU2LbVTHXKKv72beWbvY0JQwBtpdu+pKvAxPTvVaQ4
    1HQztPYcLY1aPaGOZRsYPcfwMMQYVg1dnKYhiM+SD0x+79sAY1Dy7hrAxTTD0fpwxMCh3I
    F5CUisoCJ+yJ7KnIGCRkC5KUnLF2ZTIy7Ikw5xf7VkX/VzBLiwDBELpbhy+gSSvuo9/mYB
    KhhzXWeWwHDAARxm/xV4WtOvLTJp6ALu4Yt6iO9Eq6IriOzoYVzv7NuqeMV+GSo/GW1a3y
    Z16u+xmiYlHhGU+8ozDQPbgd1+0Nh7JadbQ4rxBxYAiYBN1WvTY=
/mcsync/manifest/suite-2hmn2yvb/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrYdYZ9MXMBub3n1nuTFNyFAnVUeVvkJalj4aibfCR9Yv
    dPagABtQVDAnhZb8Zyzv7DmZ3veRpBpZ+HoDjFA+PwJCidx9bw3v/CP+mD3P32EoOtMtMf
    yvdSNEMgnfarEmurVjoDR7zXj7jEJwr4jHEQRA0GBkc4pw2h3gTdO7tbksaT1SQxp2Y25G
    OvcnhjnD2a13v+hR3/YkucAwvr9GMkRWPRMdizuJwnBlL8TZxf4g44DTUu4s7jCEzenjO0
    IP6NrYVU1NMlWkAL23F2q41jtJDgh0omLOmizoXMPS54523r0/HsNsm5UByhb6PFuG7vDt
    vjKr3iqLspU+3UskSaHjNRJ+1VWXM26gNtepSceRTcC8kNG/XToiS/h0wlPFbPb0lYGjQ/
    /wJPFKXvBJ9Jev7Z0LwJJQ5qv1HGYwnFn7rhRjevb5JBMSNnMdC1lS5X+HW/BPJ3cEE6zG
    ADeVmjk9GifnQifPuVvVGkfLvzWg/ODkUEzNpSdhmOt5u6fUs5dPvnaPGMOsuFKFTl+zpW
    kGFtuvZLxLGFCn6BabvMbo+wNTDzVVcLay/5Q1GzPxpv9nqtjhCNKU9IwvABXt4to6VsPl
    zawh2RydKcFSj1IV361c7GQOAd7w9sejGh/lOlm2aTeOY0xyVigIU587UfFzE3uuNLbaDS
    GwpZzpQh/SUMopkZ
/mcsync/manifest/suite-2hmn2yvb/blob/38e6518fea0fd66d67b71bc4ddff14f36415ff11c1be7f81e72db31aa6d18aa9: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjom5FVQAdea9dv35co9rX7VVX6K/VfVWxrPr2skQrgkv2
    q0RFJC2t69sHSRblL0QGKpsSArcFz/qeEE6AoWSZy4Opt4u7NqstBqbWX9AQQR+J/tzxHQ
    fQ==
/mcsync/manifest/suite-2hmn2yvb/blob/764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjo3MmBB5LYcz/+QDOaxiB52T4G/9/KIlBy2n52QtRL9Xn
    ke2+a97Q1dYx7xfzZaJyCDO7jGNfnNbgBWPgIo8BRhdIx292lNquli4rXfo6t+ZS9guBdO
    8DuBo6LZQEHfTLQCCHnNocn/m9RLQYspskhm7kFaojKNipEvzDdXiSKK5IK7FFvs4Tus5x
    zfNDzRwPAjuKhpbJ68m9auGzx4sZNBz1fGv2vtj0sa2q2BZHyrG6158yin2PkT2qcbdyac
    qpPlnf1pyeSfWmnOxCNq95rDAQuGuh+bp12dqWJsOENQVIhTQtU8OOMqaBHRAmAI6X4kMh
    LJagE=
/mcsync/manifest/suite-2hmn2yvb/blob/788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjo3rbDobgfiMLN0FuuVn2UbUtG/yXqlFudfRQ4pQ709UC
    blS2pWBuWMbSy70+bZyUCzC6XO0Rjw0HNdP6stEf7ECMmIBRe6f9bxToEA1HGmH3bxkLpa
    RxN/kFK7TNOAF6HHNbWQPzRIo7I4nSVXdiUvE7J0pd5V6hEoMjPUP+zOCXeppjF3fq4Pim
    gu/MNI4DS5we0HPQsdAQTolkBx/r1NlBY60zUc1DkXOxm9PO9TPbdtZIp1swPhg/06T2c7
    Hp09Vfi2mR81e8KghZctKW/Pnq4EiSOLR7CkQJLb3it4nR4Qxm14bHx0QvFvCCbtz1gmGI
    /JHyeE4VP5uCh3WEkwJMD5RAJoRYZelRc0AdRrHnjXkADfQk6msB+qcjvJorr5WlnK8UIY
    b5VDP8/vWEbgcNYCEU0aPvlUTcr99IFjtR8dXDHFFZCtt1oXjEEYI47qveFF+61FNWedvo
    a0c27ZbnRbKpIkroDW0uzopnoNzoGlHDfdlgPM1DlmEj/a6uZDN6n8Lh9cZTATLqLdszsm
    aBxD85kh2T3iB1420yO7KkTx7PEuZKQDKUvRIQtba1GF7qMd+Pe8QcJAFuV5USVsDzEu
/mcsync/manifest/suite-2hmn2yvb/blob/940b29d798c1a215dd2be052516fb60d5b567153a2abf45b185dc3f56b0d2a97: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoMoay8z8IiupZRi8nLG8Mi8+PJvO5CUt+Ae9FNhBN8V1
    wkpCMS8/TXY3SrWZ1TI4iKAmhTXKE3nH7VuH7bs19x2gDm5S2fldYfCIglbtQ1a9hRlYO+
    Ib/ILYvS3Ko4q8ADUO97qzaTcDEv6xqpSQ/YQGIVU+0Fa/YSikldWvK2vEG27pvriMRQEw
    ==
/mcsync/manifest/suite-2hmn2yvb/blob/5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjqQ03nnCv75/ZysaD8U3i3WPfbZ4sKgOdaUF7HHeNtl3i
    /TyPqiKy9QGqDyB4DZ+Xi8Mzs3aM1Oy6jdP70MkArHzLlh1wOFJMTjSoxVwTG+HgMUBWW8
    WEyq7AjbxjykoSmR7Ic2+ZPqDYMKtrGZ0J90xhH20mxifPWOKPPvvMDaTRcjbX1uQ4r3rK
    tgmuRNi6lMtmeRtRSX8ivQ5zzpX/hkcCdqENDe71dWczasVdfi5ORGmx60B8RjMxgu5+le
    WmJYmXMyBGCiMvn2W5ugPHT93uA53NYn/Rw//29hsyzcxzy8IW/RB0hW4L/YvrS1YkRo40
    5gsYqFsy2Aeqf+oKH5mcji0N+t4JJzCnYtPYK81a8yUxxQNx7F7IjlLJcccZIt5Ho1K6VL
    /S3NoztRQVtegvvthA==
/mcsync/manifest/suite-2hmn2yvb/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoyY3h70FoYHcpkdmOlH/EqxZw8BWycEG0yL3g+ZMcElz
    XyZpPQvShf39/z4Xy1Nyi2sQfEL/5afCuDKtj/71Q2wzOP3kwCj3skhJqwlNV+Ef7ISgkV
    o4/qc0gvHqMGr0QSZ5pnakxIZZtxPe4FlPB7e3RbpieNIBHr9Mxk/wUk2zDFbOaaK55qqM
    6Xnr63FL9ikt4qcyd3W0LQTaDhYWM21AamwCMTffGf52jDuXtPYlIPvQyh/dULnBnxcgMo
    CT2THC17YdO1zJ8nskgNhQjxIiWWa7LEXdkIfPj/5Ko5aw5isMtUD15XyZL54AXLKWxP2w
    N+Pg==
/mcsync/manifest/suite-2hmn2yvb/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjrQH9cBV/JeleIxRKfyEKWFB4Y5KuVuegbqqy/lqrw3bC
    SCnVoa1QrsMKz86iSppbFagbSnK8eUnG6XxMf/f3Ok7HoISOu5IHY3ZByqVPlml0UqRfZ3
    FSB4Jg8WB+W8X2Zjr50XV/cqoSJ7aOBalu+rYS/yawARRiCd09Jzou+B8N2aEuaU96nmWY
    C801r8d6JeXWBTl5WEUVW548dwsfwl48w8e/T+X7ZTflcXnNYWvcWdiKPcxoX3E7uAH4av
    Vd8W+92gtO+wuJUWcVVtEtQdYGPjLW5kbEhpqK5N9jkvrXMv8V04lwOH/kfhSPPZHWOvVB
    efJsxC4z4VMhZRwseHx0lI6Rp5rkrblAOp+O7NmQ4kknb9b1vvuJnxaYHprvPvArcG0w4A
    mbsZCzVYZ2wVJqSsYdD4qcIy+EgAq2d+O2ymTJBPbGGwdNQqv65tCPE4HzOz9nnf2cShuE
    SsxY2QfcIolAezHeGRysX4jOyzRh0qawJkZB4doxhJltyiXjUoStJGxTGasDfwKCnCihzB
    GoQZrWVFP45SgIEBRuxNkwBY3FWxpTnLiO6OCnX8N0p3f91Omg==
/mcsync/manifest/suite-2hmn2yvb/blob/bd0488f97bbe9290ae545e5ea75572a04ea74d38b015bf2501ab333595bd9085: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjoSKhihFGugqu97/sfUe6gntGC2aOVN3BzHGtqNVALRIr
    8LFpwEDKm/KgsBNy81WmPr5Uq+PtWqQY/oXz86AMrji7twm5KktmQYCB8iM9eXpehI4qLQ
    ZrudxeU5HREUEA5K7Wcs456ffG7U1fvxU9ZrKKQ0+OeXnVEj1TrsK0AeznHf7tzMvAkyyI
    Hj
/mcsync/manifest/suite-2hmn2yvb/blob/eecc276f18c716b91668bc8474bc7b7eaf02bbd2242ef1218f9636737f6177d7: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjpI5iQVe8blN6fmrUXGmmmmppMD8KH+pTCxXc73FD0oOP
    A6XjXpgqucP4QlfxxBmnD/xeU6n+WraoJhiILF8ZGkrIV9TmEr6JzEzmFPRwslB8ZQT+gE
    ewXwqXrAc0P0RJPfGe3IKGuRFcoYjiAImx4Blr3izMZcFWmL9Zqxocgg1KVmnZ7tTQdN45
    rGmsoCDV5h6g4=
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-tavdysou: '"plain-yx4kduyf"'
/mcsync/member/plain-yx4kduyf: '"plain-yx4kduyf"'
/mcsync/member/shop-o2ajddpx: '"shop-o2ajddpx"'
/mcsync/member/shop-w4pzzqpp: '"shop-o2ajddpx"'
/mcsync/member/suite-2hmn2yvb: '"suite-2hmn2yvb"'
/mcsync/member/suite-3y6iox4m: '"suite-2hmn2yvb"'
/mcsync/name/plain: '"plain-yx4kduyf"'
/mcsync/name/shop: '"shop-o2ajddpx"'
/mcsync/name/suite: '"suite-2hmn2yvb"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-yx4kduyf/request: "true"
/mcsync/observe/shop-o2ajddpx/request: "true"
/mcsync/observe/suite-2hmn2yvb/request: "true"
/mcsync/plan/plain-yx4kduyf/plain/c1/: '{"All":"1168f3d7518d27230cf0454e2f9be30d0f1a752c","Source":"a53290862412400a4cf51ce6b9876f484c9bc58c","Held":"plain-tavdysou","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Settled":true,"Execution":1798550812349092}'
/mcsync/plan/plain-yx4kduyf/plain/c1/001798550812317166: '{"Number":1798550812317166,"Plan":"deploy","Branch":"e057a343f12eaf63f2311f224dba14def5d0156a","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.32028617Z","Ended":"2026-12-29T13:26:52.325700152Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-yx4kduyf/plain/c1/001798550812349092: '{"Number":1798550812349092,"Plan":"deploy","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.352601565Z","Ended":"2026-12-29T13:26:52.359909088Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-o2ajddpx/shop/c1/: '{"All":"0632471ad36ae8a0e77e52632c996ce15f102972","Source":"400e93594320b9e7d63320e1e4f9ea8b78c3d8c3","Held":"shop-w4pzzqpp","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Settled":true,"Execution":1798550812248838}'
/mcsync/plan/shop-o2ajddpx/shop/c1/001798550812029289: '{"Number":1798550812029289,"Plan":"deploy","Branch":"15acbcd723a004743b8c347aa47a345ac0cf165e","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.041037101Z","Ended":"2026-12-29T13:26:52.061421354Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-o2ajddpx/shop/c1/001798550812248838: '{"Number":1798550812248838,"Plan":"deploy","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.252944936Z","Ended":"2026-12-29T13:26:52.263194285Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-2hmn2yvb/: "22"
/mcsync/plan/suite-2hmn2yvb/db/c1/: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjp7a6LqJHPjNZdSepa9dBGAWyN5Qmo7yuUJ0HCNq+mU0N
    GZmVQfb5jtRFCJEvH9KjGrGuixKucHAa9Ck+7BqSzG+twBgLg00QAfIVBGdm6mfx6JZ9td
    AhAaoIXTHPVkvK0hvAFjWl+eWKqEdun49bigkwZcNr/2JkCeMHmad7MGEKmATXfSmU4MeU
    I/py73Qqp7LEG1BpETt3h31jZmAsnGT+bOFJxz7pb2X3aor+4gML4a9odfl1+24SLXjzsB
    QNPwMD267NnbMRO/P6VTject1yz61xtJRYwC6d5k/dTk/3Kn0x8gJOFvrUu1TXATTOpPPa
    KG6MO00b+vNOH1UwBwXsqUe8HXBCw258QO2FXwL56J4X8OZSaiEQcPonnC+bTlRLUwlcji
    Z27kQg7c0DAdoWqIvl/WjHWGjE3IbOUuEcyJTBlarLXrtCA7SwdyMj0PygvvlJ1/zJI7Mn
    Q4wdfXUDuVBoUr50IBo4QGWQLVcoA=
/mcsync/plan/suite-2hmn2yvb/db/c1/001798550812683918: '{"Number":1798550812683918,"Plan":"deploy","Branch":"7376b3603554a7f5151875612a1f4390bac052b0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.691043268Z","Ended":"2026-12-29T13:26:52.696783272Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-2hmn2yvb/db/c1/001798550812824212: '{"Number":1798550812824212,"Plan":"deploy","Branch":"8c7c049fec0d665dcad03154c86718fad93985a3","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.831900053Z","Ended":"2026-12-29T13:26:52.838891604Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-2hmn2yvb/web/c1/: !!binary |
    IXNlYWxlZDp2MTo4MTUwODRlZjqyhCYQw+QgkA/7HKejjJhQ315uo8p+9PgTAydOJJGUQt
    eAsC8KD3Z7+Q5Kz0uzI/B28e17SRzCmxOVlAl7SVt8xhZOFGNJmKWULPq4TglJNLLblNfS
    U/rGbn4PLyLpuwhLvSZU46Q1GVaC/ZBS63TdZmnoD4AowQnhg6yTSt8tR0WR3Vs40aQuls
    bGKwiwzlWjegb4CsWXTKpRMOz/92w4+/p2/wWGYEBitW5hBlDgivhfhdbToaVKP9Dk+LHd
    glMrl4A9l4x9+AnJVnAx/SFKO+Dx+M0Z5bSjqymPCFNyv8ApJK71Fkc94OYuqnC5qPhbPS
    uOf7JoB6WCC/u1SDtw2rp474VJsucx83eqdi5stasB/jp4hPPHCP9GW3O7Q0+z7u9jLxd9
    PA0nFp7X/SPHZvWS2g+l4Y4QF8c=
/mcsync/plan/suite-2hmn2yvb/web/c1/001798550812683918: '{"Number":1798550812683918,"Plan":"deploy","Branch":"5860ad4ef6494fd61a6c2e4de41f011d1134772b","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.700754238Z","Ended":"2026-12-29T13:26:52.706472721Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-2hmn2yvb/web/c1/001798550812824212: '{"Number":1798550812824212,"Plan":"deploy","Branch":"a4be012adce980310c9cdb0369a94bbd0cef9729","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-29T13:26:52.849221634Z","Ended":"2026-12-29T13:26:52.854870165Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/retired/f6ea490a: "true"
/mcsync/revision/plain-yx4kduyf/0000000001: '{"Number":1,"Context":"plain-yx4kduyf","Created":"2026-12-29T13:26:52.309455781Z","Digest":"f4b6435bf8e6bf93935261753f6d94f24a19cbe6","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-o2ajddpx/0000000001: '{"Number":1,"Context":"shop-o2ajddpx","Created":"2026-12-29T13:26:52.017783527Z","Digest":"98af352888f1ae1af9e4ce6cf80e265f9a8b1303","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-2hmn2yvb/0000000001: '{"Number":1,"Context":"suite-2hmn2yvb","Created":"2026-12-29T13:26:52.67315202Z","Digest":"f28ef890128e55da84d8dd85c404f367dc457d48","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/unused/plain-yx4kduyf/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: "1"
/mcsync/unused/plain-yx4kduyf/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: "1"
/mcsync/unused/plain-yx4kduyf/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: "1"
/mcsync/unused/plain-yx4kduyf/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: "1"
/mcsync/unused/plain-yx4kduyf/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: "1"
/mcsync/unused/shop-o2ajddpx/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: "1"
/mcsync/unused/shop-o2ajddpx/9171272552ac98682dd04d2b694a22b244e8c785: "1"
/mcsync/unused/shop-o2ajddpx/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: "1"
/mcsync/unused/shop-o2ajddpx/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: "1"
/mcsync/unused/shop-o2ajddpx/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: "1"
/mcsync/unused/shop-o2ajddpx/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: "1"
/mcsync/unused/shop-o2ajddpx/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: "1"
/mcsync/unused/suite-2hmn2yvb/362b73bfac34c75b773630bbff0e6da8e503ee98: "1"
/mcsync/unused/suite-2hmn2yvb/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: "1"
/mcsync/unused/suite-2hmn2yvb/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: "1"
/mcsync/unused/suite-2hmn2yvb/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: "1"
/mcsync/unused/suite-2hmn2yvb/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: "1"

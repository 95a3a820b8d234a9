/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.886974055Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.886974055Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"6fae9d81-bc48-4696-a2a0-3a676f3ff16d\",\"creationTimestamp\":\"2026-12-25T20:14:01Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"}}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.886974055Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/meta/: '{"Project":"","CompositeApp":"","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.886974055Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-2ixchuh7/: '"plain-2ixchuh7"'
/context/plain-2ixchuh7/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-2ixchuh7/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-2ixchuh7/app/plain/: '"plain"'
/context/plain-2ixchuh7/app/plain/cluster/c1/: '"c1"'
/context/plain-2ixchuh7/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-2ixchuh7/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-2ixchuh7/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3"}'
/context/plain-2ixchuh7/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-2ixchuh7/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-2ixchuh7/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-2ixchuh7/good/: "true"
/context/plain-2ixchuh7/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-2ixchuh7/script/: '{"Script":"1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76","Bundle":"743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/plain-2ixchuh7/script/plain/c1/: '{"Branch":"ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9"}'
/context/plain-2ixchuh7/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context plain-fvwh7b5u"}'
/context/plain-2ixchuh7/stopflag/: "false"
/context/plain-fvwh7b5u/: '"plain-fvwh7b5u"'
/context/plain-fvwh7b5u/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-fvwh7b5u/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-fvwh7b5u/app/plain/: '"plain"'
/context/plain-fvwh7b5u/app/plain/cluster/c1/: '"c1"'
/context/plain-fvwh7b5u/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:59.072494091Z","Counts":{"Ready":1}}'
/context/plain-fvwh7b5u/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-fvwh7b5u/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-2ixchuh7/a7d402f53e59c3fa5682f58871b35049f12bc2b0"}'
/context/plain-fvwh7b5u/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:59.072494091Z"}'
/context/plain-fvwh7b5u/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-fvwh7b5u/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-fvwh7b5u/app/plain/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:59.072494091Z","Counts":{"Ready":1}}'
/context/plain-fvwh7b5u/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-fvwh7b5u/good/: "true"
/context/plain-fvwh7b5u/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-fvwh7b5u/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:59.072494091Z","Counts":{"Ready":1},"Run":2}'
/context/plain-fvwh7b5u/script/: '{"Script":"0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff","Bundle":"38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/plain-fvwh7b5u/script/plain/c1/: '{"Branch":"49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894"}'
/context/plain-fvwh7b5u/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-fvwh7b5u/stopflag/: "false"
/context/shop-6axyfg3z/: '"shop-6axyfg3z"'
/context/shop-6axyfg3z/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-6axyfg3z/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-6axyfg3z/app/shop/: '"shop"'
/context/shop-6axyfg3z/app/shop/cluster/c1/: '"c1"'
/context/shop-6axyfg3z/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:58.416149946Z","Counts":{"Ready":2}}'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-atdtjdjx/1b87f0e612430433eac10b0929e4fb9ebf19d8dd"}'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:58.416149946Z"}'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-atdtjdjx/66ff2ca4de3128c639c0021c00887796140590df"}'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:58.416149946Z"}'
/context/shop-6axyfg3z/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-6axyfg3z/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-6axyfg3z/app/shop/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:58.416149946Z","Counts":{"Ready":2}}'
/context/shop-6axyfg3z/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-6axyfg3z/good/: "true"
/context/shop-6axyfg3z/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-6axyfg3z/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:13:58.416149946Z","Counts":{"Ready":2},"Run":2}'
/context/shop-6axyfg3z/script/: '{"Script":"1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655","Bundle":"7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/shop-6axyfg3z/script/shop/c1/: '{"Branch":"4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92"}'
/context/shop-6axyfg3z/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-6axyfg3z/stopflag/: "false"
/context/shop-atdtjdjx/: '"shop-atdtjdjx"'
/context/shop-atdtjdjx/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-atdtjdjx/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-atdtjdjx/app/shop/: '"shop"'
/context/shop-atdtjdjx/app/shop/cluster/c1/: '"c1"'
/context/shop-atdtjdjx/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-atdtjdjx/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-atdtjdjx/9171272552ac98682dd04d2b694a22b244e8c785"}'
/context/shop-atdtjdjx/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-atdtjdjx/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-atdtjdjx/499cfa9124410c5c9f3cdac9cc35e21156ae94f3"}'
/context/shop-atdtjdjx/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-atdtjdjx/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-atdtjdjx/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-atdtjdjx/good/: "true"
/context/shop-atdtjdjx/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-atdtjdjx/script/: '{"Script":"f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c","Bundle":"24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/shop-atdtjdjx/script/shop/c1/: '{"Branch":"dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6"}'
/context/shop-atdtjdjx/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context shop-6axyfg3z"}'
/context/shop-atdtjdjx/stopflag/: "false"
/context/suite-djouv5kp/: '"suite-djouv5kp"'
/context/suite-djouv5kp/app/db/: '"db"'
/context/suite-djouv5kp/app/db/cluster/c1/: '"c1"'
/context/suite-djouv5kp/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z","Counts":{"Ready":1}}'
/context/suite-djouv5kp/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-wkhkugzo/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-djouv5kp/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z"}'
/context/suite-djouv5kp/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-djouv5kp/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-djouv5kp/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-djouv5kp/app/db/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z","Counts":{"Ready":1}}'
/context/suite-djouv5kp/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-djouv5kp/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-djouv5kp/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-djouv5kp/app/web/: '"web"'
/context/suite-djouv5kp/app/web/cluster/c1/: '"c1"'
/context/suite-djouv5kp/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z","Counts":{"Ready":1}}'
/context/suite-djouv5kp/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-djouv5kp/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-wkhkugzo/349b1e978e77d56a39f63146991691eba9dafd3d"}'
/context/suite-djouv5kp/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z"}'
/context/suite-djouv5kp/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-djouv5kp/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-djouv5kp/app/web/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z","Counts":{"Ready":1}}'
/context/suite-djouv5kp/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-djouv5kp/good/: "true"
/context/suite-djouv5kp/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-djouv5kp/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T20:14:01.674700652Z","Counts":{"Ready":2},"Run":2}'
/context/suite-djouv5kp/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-djouv5kp/script/: '{"Script":"764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396","Bundle":"788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-djouv5kp/script/db/c1/: '{"Branch":"0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036"}'
/context/suite-djouv5kp/script/web/c1/: '{"Branch":"5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41"}'
/context/suite-djouv5kp/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-djouv5kp/stopflag/: "false"
/context/suite-wkhkugzo/: '"suite-wkhkugzo"'
/context/suite-wkhkugzo/app/db/: '"db"'
/context/suite-wkhkugzo/app/db/cluster/c1/: '"c1"'
/context/suite-wkhkugzo/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-wkhkugzo/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-wkhkugzo/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-wkhkugzo/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-wkhkugzo/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-wkhkugzo/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-wkhkugzo/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-wkhkugzo/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-wkhkugzo/app/web/: '"web"'
/context/suite-wkhkugzo/app/web/cluster/c1/: '"c1"'
/context/suite-wkhkugzo/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-wkhkugzo/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-wkhkugzo/362b73bfac34c75b773630bbff0e6da8e503ee98"}'
/context/suite-wkhkugzo/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-wkhkugzo/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-wkhkugzo/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-wkhkugzo/good/: "true"
/context/suite-wkhkugzo/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-wkhkugzo/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-wkhkugzo/script/: '{"Script":"9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792","Bundle":"215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-wkhkugzo/script/db/c1/: '{"Branch":"7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db"}'
/context/suite-wkhkugzo/script/web/c1/: '{"Branch":"4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9"}'
/context/suite-wkhkugzo/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context suite-djouv5kp"}'
/context/suite-wkhkugzo/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"NS6DIIJC3JBPNGMHAK2YJQ2EOI","Host":"vm","Version":"(devel)","Token":58,"Seen":"2026-12-25T20:13:59Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"f3817cb4b8a315afc1e58392db47580420e276305871c4eff15bfa62b186adda"}'
/mcsync/cluster/changed: c1
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqDTzIUjJr93U6o3o+eL4ADpb2aRn5La6e6WhYXx+uOfs
    V7xYRjISL4VtBQd40bOpJB+pVo6RELF09oKvkKelWleRF0o38l94BL6J8VoBCV8DqeoJwk
    Ho2zLakA0ndXnS5v8iF1Ju5PEir33MsEkNaCE40j8wJ45yQHzgwhxb2Hffg1YZl8N98qmI
    C4awJTQlod/MhTbAdEQNtFi4KRWVm/YvGSmTQgqwIlbVeKr18s1EDR8ngrdnpcfndZ4YJH
    ACoYEiV7xfNpjIhgf9LkMlrcwFfM8/7bchYQCyerw3Sxt0fWMyynJ+z9q29ZIG+wg8Ht/0
    CaX1ZfnZqqWEDDV2SzPw07g5i7esFwjO8fh4TU23TpyE9wvYxoVqc1di+maVHiuTz6Jh7e
    nTo0QOXwaonxCGoBAVCBdrHNl/l3CVm/nGlUWAn+npoHYwzHVJgREVa9UqCvNQjaCFtsl4
    S2aD66g+XJAf0rOp4ssu0oV3APHIgrDWeQcOOExScT5DMhWijg8o6IF/a7Uu9GUeN+0lIF
    NAZ6w5Ad/C4=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/event/4711/request/002: '{"Time":"2026-12-25T20:14:01.731948877Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-25T20:14:01.832043126Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-2ixchuh7/request/002: '{"Time":"2026-12-25T20:13:58.535259195Z","Reason":"Accepted","Message":"Install of context plain-2ixchuh7, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-2ixchuh7/request/003: '{"Time":"2026-12-25T20:13:58.722624017Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-2ixchuh7/request/004: '{"Time":"2026-12-25T20:13:58.815664606Z","Reason":"Accepted","Message":"Update of context plain-fvwh7b5u, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-2ixchuh7/request/005: '{"Time":"2026-12-25T20:13:58.974954271Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-atdtjdjx/request/002: '{"Time":"2026-12-25T20:13:57.019200231Z","Reason":"Accepted","Message":"Install of context shop-atdtjdjx, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-atdtjdjx/request/003: '{"Time":"2026-12-25T20:13:57.285357346Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-atdtjdjx/request/004: '{"Time":"2026-12-25T20:13:58.131434726Z","Reason":"Accepted","Message":"Update of context shop-6axyfg3z, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-atdtjdjx/request/005: '{"Time":"2026-12-25T20:13:58.353769857Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-wkhkugzo/plan/001: '{"Time":"2026-12-25T20:14:00.945016986Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-wkhkugzo/plan/002: '{"Time":"2026-12-25T20:14:00.962591819Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-wkhkugzo/plan/003: '{"Time":"2026-12-25T20:14:00.996420414Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-wkhkugzo/plan/004: '{"Time":"2026-12-25T20:14:00.996428185Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-wkhkugzo/plan/005: '{"Time":"2026-12-25T20:14:01.035691116Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-wkhkugzo/plan/006: '{"Time":"2026-12-25T20:14:01.048050019Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-wkhkugzo/plan/007: '{"Time":"2026-12-25T20:14:01.08165484Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-wkhkugzo/plan/008: '{"Time":"2026-12-25T20:14:01.081658575Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-wkhkugzo/plan/009: '{"Time":"2026-12-25T20:14:01.082850804Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-wkhkugzo/plan/010: '{"Time":"2026-12-25T20:14:01.082897854Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-wkhkugzo/plan/011: '{"Time":"2026-12-25T20:14:01.082905235Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-wkhkugzo/plan/012: '{"Time":"2026-12-25T20:14:01.548543539Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-wkhkugzo/plan/013: '{"Time":"2026-12-25T20:14:01.54855089Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-wkhkugzo/plan/014: '{"Time":"2026-12-25T20:14:01.561738029Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-wkhkugzo/plan/015: '{"Time":"2026-12-25T20:14:01.561744398Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-wkhkugzo/plan/016: '{"Time":"2026-12-25T20:14:01.580413013Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-wkhkugzo/plan/017: '{"Time":"2026-12-25T20:14:01.592172522Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-wkhkugzo/plan/018: '{"Time":"2026-12-25T20:14:01.62383126Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-wkhkugzo/plan/019: '{"Time":"2026-12-25T20:14:01.62383772Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-wkhkugzo/plan/020: '{"Time":"2026-12-25T20:14:01.624009025Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-wkhkugzo/plan/021: '{"Time":"2026-12-25T20:14:01.624015745Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-wkhkugzo/plan/022: '{"Time":"2026-12-25T20:14:01.624021053Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-wkhkugzo/request/002: '{"Time":"2026-12-25T20:14:00.827548734Z","Reason":"Accepted","Message":"Install of context suite-wkhkugzo, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-wkhkugzo/request/003: '{"Time":"2026-12-25T20:14:01.085921293Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-wkhkugzo/request/004: '{"Time":"2026-12-25T20:14:01.445581963Z","Reason":"Accepted","Message":"Update of context suite-djouv5kp, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-wkhkugzo/request/005: '{"Time":"2026-12-25T20:14:01.629640424Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":1,"Store":"szpbhnqp"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711"}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"6fae9d81-bc48-4696-a2a0-3a676f3ff16d","Hash":"ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed","ResourceVersion":"682","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/plain-2ixchuh7/c1/: '{"Intent":"apply plain-fvwh7b5u"}'
/mcsync/inventory/plain-2ixchuh7/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"29863280-b18b-4438-9c3d-f5e9971587cd","Hash":"a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6","ResourceVersion":"677","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-atdtjdjx/c1/: '{"Intent":"apply shop-6axyfg3z"}'
/mcsync/inventory/shop-atdtjdjx/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"b711ead9-3c9d-4df7-8275-f3a88a619758","Hash":"1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc","ResourceVersion":"675","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-atdtjdjx/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"b7c02132-fba3-4376-8688-872f9a92a087","Hash":"66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8","ResourceVersion":"674","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"1ae004e7a481ad192473bf2d9f8f0cfa"}'
/mcsync/inventory/suite-wkhkugzo/c1/: '{"Intent":"apply suite-djouv5kp"}'
/mcsync/inventory/suite-wkhkugzo/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"9c3444b7-195d-432c-9d10-a8849f3a4b05","Hash":"5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1","ResourceVersion":"679","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"7bfbcebf717b13ac57ee0ba28d3b7651"}'
/mcsync/inventory/suite-wkhkugzo/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"f6e0db45-01e3-4a46-8800-2515beabb31b","Hash":"349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e","ResourceVersion":"681","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"acd25f0d916cdfe1aaba968f49f5d537"}'
/mcsync/key/2fd6f1bd: !!binary IXNlYWxlZDp2MToyZmQ2ZjFiZDpZZHzLu4VRADh+XCiZF7pRjo7tWhn+FSmFQBKM
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-25T20:14:01.731892473Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-25T20:14:01.731892473Z"},"Account":{"Namespace":"stored"}}'
/mcsync/lineage/plain-2ixchuh7: '{"ID":"plain-2ixchuh7","Name":"plain","Head":{"Number":2,"Context":"plain-fvwh7b5u","Created":"2026-12-25T20:13:58.815548573Z","Digest":"cba04640488088f81abec5cab54bf54a8dfbb2ed","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-25T20:14:00.065248352Z","Reopened":true}}'
/mcsync/lineage/shop-atdtjdjx: '{"ID":"shop-atdtjdjx","Name":"shop","Head":{"Number":2,"Context":"shop-6axyfg3z","Created":"2026-12-25T20:13:58.131203662Z","Digest":"3ac17bb6f76c6e65abdca1f0503558f4afed6c59","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-25T20:14:00.064310063Z","Reopened":true}}'
/mcsync/lineage/suite-wkhkugzo: '{"ID":"suite-wkhkugzo","Name":"suite","Head":{"Number":2,"Context":"suite-djouv5kp","Created":"2026-12-25T20:14:01.44547935Z","Digest":"97f4a5d7b86d3afc9fe0b9c65f18cf0b5d5d4690","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-25T20:14:01.44547935Z"}}'
/mcsync/manifest/plain-2ixchuh7/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-2ixchuh7/a7d402f53e59c3fa5682f58871b35049f12bc2b0: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-2ixchuh7/blob/0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDrZHV4KbiMpK4iFG5iP/kV1QSxtjN2afvsslxGot4wr/h
    Zxna0iKW8pmAe4I01czMW9kwMR5hlRygWRDPTsj33rDvGlD0Q3thYJcMv3fquKRsd/wtlC
    fWxKpUNy/Fnb53rpjQyu5bEmK961lhcMl8HN01E3GFML36cUtc/I8kOD/rTtqmA4GPaWqF
    wR1g0y1ruldpcVpIZb7echqYM=
/mcsync/manifest/plain-2ixchuh7/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoK61YsxjcH0neAwWGRdUK9RI4FXbjIqin4xGW5pRUTOW
    F2yaeoJ41NxIX8u2Cc5Qub/J03LUD9Yzvm3azbNMnDP7k2cPrfk7I0FoOnpLxtbL37+4lF
    xV45+O4m4naXRhH8CKVWvrMuHcWf5r4jvJOl42NVczjJT9zOVwx9s8zW5H0UlSQG+XoMfW
    XaNjcew57kvG2MCh1LpJ8vCtw=
/mcsync/manifest/plain-2ixchuh7/blob/38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDrlNP6T/a2nze672eMUgwP+mxfxtCQUlt3VGg25edwhJc
    iaZh4sSqRMItwdEdRVERZVeGQ423ZNRCL92mzHdziGTn3kONYjYLn7aRM+8YbF2OXQXvBl
    LwfiCxh+Fbj26EQpTyKbz1vxWI9sgjCCe+Q8ysP4a07rrgejQjpi8vn6Qu3TTkWCKkWz/s
    okO6hS9N+UXGUaA6LKFN893+DPxTBtm+L+d7lgxjfmd13sO6z3CPTiJkAZvNo8gqNJJYHx
    E3EpYwyEiVgRPqm/CvfQk/RoWb7/FZHBQdC4PF7phy7V8hrfuyGNjBmog5pvelRStuec4b
    BSsbEKK9bc6Y0=
/mcsync/manifest/plain-2ixchuh7/blob/49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoFZopXT42DhraFwbH6aPNXdlIUp6ttaRJPHEFmIB9/B4
    Z4maF9ILYLQrUOmkjhQHkQfPOK+mTGxWrJmUVp2lC/MK+d5MV/BMD0um0vPhMhz07KF67n
    6Pe2hFtz81YE10QuyELbGIDPjdskwohCHEseWghGRd57osQRNJxGB7kIAOZ7HKOajur3oF
    tVUjRxVG5qHhO8j1PVafk4/hFDLCOTOq/TPcOBY6cbNqhQqa+nl1h+grEx+U+bfaJSmqjk
    Zo3WEnC5h90qOOv2KUQ77j4t5SUBnE2jRFH8LGOaDSJ0+8JXKOhp1CwDUy+WjBk1QSi/TL
    N7tx71U/hrHg==
/mcsync/manifest/plain-2ixchuh7/blob/64f94b895672717c4ff906ab97493e1b222c3485e83903ad3e5a38707284e33a: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDp4t3X5Aco8W05aTPSbFiagMRjHdj2cWu99DCOue0pIvx
    8SuZl0THNQ9qygIgXbAqFkf7HSD86AbKlQqB9EumGtpB+T8OIZaH+JgyepLxwzjfczvdrm
    TTXF2bIquzjJ/95eAqSFwM7Q9lUEyR6NrVDhElD3H3x25ZkVVKI=
/mcsync/manifest/plain-2ixchuh7/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqClMTrAobcsEKpzToAqp4crJ2Vw0fjC2NaIvX2yXpEHz
    E5ZLdse/7MqnWq8C3Yjkfh259uwGOfgDS8PG2YIPUYRXXkw/RkCHnUcoTTPg/EuEhMISEb
    vUg1qr/4b6LkC4FFHkwdPkHee6mPwW0HLLPMnEKKIX6cWaI9jX1qdqwvzk7wVS7Nv5HsXS
    lT+QtMbb96iNvWc7N6gXACZ7C4rMBi6ocTJ9l8U+AKl7lYQaUctO+1BumnGvO7bkox2FFb
    BDdY+DNa/0PzChjuNttf9i0kkr3VroMnoZSGFtRBqZDfuv62Wc64nRueUvHBSjA6N58I0V
    34fp0Z/FyWdAVw
/mcsync/manifest/plain-2ixchuh7/blob/c38c88ba3c315f9685a8be18d5ca06c1856464a3aac08f484a34ccb7ab6a6768: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqtSpNE6MvjtJpoyDW+otZhawvBPs0Nc/ti9YIlF+DZDZ
    jwPsRhwZ3wG/fgvhtL0L5bh3GXgSk71Kjolx2yp8g9whfKOLlccB2TlzUvMmCmUayuMC6O
    1XwclOTDOee0Sp4cjOPhLKRQPIS+8qEx5U8W6OxIfQo0X+7/
/mcsync/manifest/plain-2ixchuh7/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpqdEN/p6yx3b3PSWVNNwUhuBwJIOP8IXPUopOcWQ5pwL
    aEiNWsQUMW7Dsh366xSkW0I5Sh6GfHhirIePeGJG8U3iRcDBNtPKq2yworMydBboAlEC9J
    U5xfKsp7kDWZs8bvmVPx5MyVPKYsfO1S5xZZhVmWmNvr8Icl
/mcsync/manifest/plain-2ixchuh7/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDri4PLt8Pn8O1/jTdrqwpPqsRBcRBr6HyAmMrCOdombTD
    YomG/rhCwcYri1s1FCzXb48AmtVQPuPAE63mMrdLyAR0LN9YWoTBxXCkozTRpZv4SL9SdF
    6Hmz/yBHjsxhtRtYOJwnMvYWMkZQL7CgYZVGOUBKnYB3R24DsLseeK77ajk3v+N8zycUQ0
    9ilGlVlVG+la2vFmHXiQJWTDZzrEThJuuqZIpKVYPTgxODxSxyvShARnfyVMSHL1bG2FyX
    HHJBNDMNlMifNu2b0P/okpkFnGAKfkpz2mAROdZtzNOroWvduDRBSY2kp+52M70eVoPOd8
    36csYL5UX7zA==
/mcsync/manifest/shop-atdtjdjx/1b87f0e612430433eac10b0929e4fb9ebf19d8dd: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-atdtjdjx/66ff2ca4de3128c639c0021c00887796140590df: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDobg4YZdHYe2t9rKEE7QzhuJfdDwbFCDueIPDJuYu2R4l
    FhRRkE9xQFWkGdAaNA7oNgVMkCSjdxt8uKcbSApNBm1FwxY1NjC4nBmgeoAXoMDgjffhBl
    HecdG9O/LOacznCXqA5Sa9CGPxstmnny12+D8gS3cwtrr0j9I0mk0nxa6VtPEGHqXq+Qks
    liEQ==
/mcsync/manifest/shop-atdtjdjx/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpv3rj/i+7WbjEJb1R4q2NjOzH4B8dp34CFhhWDXZVDN1
    1S3VMT5Ep0G867Xg6uYAOtxPe7G4g19JlkGiPgctJs+oDvDvY2PjT3FbsTq7eRIwJLKu53
    aSgLUJyunpa1nbkZucxsi/fiGTGGYCYYdJhsU2kcNsBMow3ktFDOocEfHQpstgNlYVOPb0
    0IzQ==
/mcsync/manifest/shop-atdtjdjx/9171272552ac98682dd04d2b694a22b244e8c785: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-atdtjdjx/blob/1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDrHQ2ji7PZu4tTETUK3C2ioTTvb1YAtkyc4tq5cq0n2O8
    WI6wm+JPIAF5IVECp3GsOfJadT4xROdaw2hGZw2JbyP6BSp92vfEmN9w4s14SnVMG3YVXA
    5hnPJjla46RYAF/jlUAYxN1zkf+lTIy2jsfNeQ0NZsajwEVeW9L0AxOD9FG6jsPZDNW+8T
    ZcqGLfoqX9Tw8FkZGsYPrp
/mcsync/manifest/shop-atdtjdjx/blob/4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoPsePVsLOGYsuRDLLz8XrcOw/SjGnZeyXAMRlK/UcFP7
    9Vf6azWV/uLgiXExfwU2wiZ9mIZGkA3lP2npbN4iWqTFR+tgB2izp0W6rL8b5JIZG9AWdW
    Zb3I6TL+kCBgrS/fnwnB8VUBAyPYI2/pDgNxCEORVtCdeC1+leXJFLF+WI9VD7MKV1t/k5
    hZ5itbzwMy4YG7aV5ir28kQW3gVHN4qnIqW7VweOt/BQRZeeKTuLRbrGtAt2yZpWX/exUK
    yNukde+d456xnnZzoxssXbhxoc1cET4a+YNTCNETpk6be3iroSv1D+ONlA1P9Grc6AnId3
    LscUNF9BJSQzZw5QsDo80=
/mcsync/manifest/shop-atdtjdjx/blob/7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqHVEZzo1SaypOfazhalwZTPbk2NkUqNpL4iu7WhSZnIF
    saobsY3e6gkT2JQA2LRe29I+++BrOnoH2VEASmMYZvrbn3Udukv9Qe5fLicAuPTjeSjxW4
    6NgzXPakl0itWIp3RsOU1p7OpNRbSO7C7kNTBEEEeM4T7AWLWu7FcnqO9d3p+2hZVBe9gY
    ZbFnl+1bkGdgHEhyuoFNb8gEzhye+lbgNDXgdXLwssIfVYz6MAvuI38y+0IM/mqPf4goro
    g4XY4YO3pG4Mh5BeVRzV1QD8EkJRWiXcmX9a7vy/efFh0qqLGQ0LouBltSoSOEOAZSuGwl
    db1WsjNJEUEQ6nkGg=
/mcsync/manifest/shop-atdtjdjx/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoCB7xB1jmLdF0WIwqieh3DlZOqDDN8ac4qItlxJzpYqw
    ugdyrDDylj0YsPQhpHESEg0i6R08UqFQPYCvMzadMauyewxlkP8eZgVunQUVhlpk1OFomP
    Vli1ZemHheVBSMz8JMR4UMC1s4sfZfPTuaCPGGVaOpH+10d3fCPQXg3UIXtzTB73Lefw8/
    AbuEK/QN2Edz0pz415DrxUqIdjaNgZO+Wnx42VzrVrArNSd2Css0Iu3lxxxtU4uKErHbda
    hlqiD3uKZRPNbnUD68fNO9m12W+0Cg/wzhvMpiI0VPOdM6xtADH5jRsUrSfMKXVO2M1GqT
    /S0ija6UHdRXAhks7E
/mcsync/manifest/shop-atdtjdjx/blob/8025a925a8ac9fa933a7c8892bea21d2aa7f12936148ac125381244d8dfc7a55: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqLEq32lGDHCV/lYfDoiOt5miWCs0TcNEbPNIznC2v77n
    YsGFrq8+86ng4qC87nrFLtVjrKIkDbsdi9B+zNzcNBogRdL0pxMp+J3irIGzvWbqku1C8B
    BZ7+XxzgAkxmdZXQGvGSgNPr1crJxpk4Wz5T1XKm0CbGa0g9PRZi3Em9m/8lKvy1RoQ2c9
    y315INJTL3sd/mZVHA
/mcsync/manifest/shop-atdtjdjx/blob/88155c3509e7bff6c6e072406244913da2fccd2c380f7631c712b7d823d42a74: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpVHfYnLhDG6AdOMxb4GdUgnWxVCdjkzCSjltMqeFzVXj
    A+W4tegeaLvEsqlqhVGkKSE6t+lmepvwl7Vg/Mgy6IS9Oh2QhKZVJFJw03BqH5b/BANa8j
    zvPDbZ+WrVd7V4GpIcXSHG/4rGY+PzdaRDvrAAaHjMvi9WUnEkXL69zXDITVx3TBXyFQ9e
    DbUAT9ozL/GukvTRPzTavdmPcVBSiAHX9nlTk=
/mcsync/manifest/shop-atdtjdjx/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoZDgmKShr1s3FY6HOOTcl/w0I8rvc/v54Xegby98Ay7s
    rLtXoiyFixLFkczIo3sV6jj4DourfYObFu2Qfy82CQ0seiq6YW2xNY1iGwXN4S07dIgDFb
    jGTnowsF82edGcNOUVeO8Wbt50RQmAnQwz41VricMepU+LOEhnn89RQzFyL0lTyZ1KVH+2
    oUE2gxtr9SX5+aeC96
/mcsync/manifest/shop-atdtjdjx/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDopY2iDscn8j1exB7WGiXa2TDir5dx4LhGQmKaSUZGoFM
    KRdr5BAhf9P/JidFCvuEZ65HSobg6ppy2qI8p5oPxD/jXdUJEfo6wmbuvbN0HbkavgHiec
    r+/Gu+90p+dnWy14Qs98c4LUSnqaDbztqaCDrWHNea9JHjPeQYsJ49HNPlt8fUmlY3eajl
    nNLB2jrh7rlnnm3aNGO1zYB3TXbMlS7SBnOsbfXXVMAIsRrHRJMAyzXBkCRFtu8c+oFxMt
    Jj2hX5MBAVosDLBS02swvNkemSLMPzsNxCSI4uncXV+JMXf8/3+gouVrPTbGMYseXExk9L
    9EhhWz6ok+I+5LUwcnRSp4
/mcsync/manifest/shop-atdtjdjx/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDq+RcYsjIrN02+nrqDBHU/yCOBac19MUZwD/9LuqmuQVH
    LaTBe2I4WaUXWLchjyobtXegAT0uaHQiBl0RARt/TCpnXpFuAnoIZO+U4J80rLiitE25iN
    PQDcOJkKALqOTbw3jQjq5a6otYz983dRV8CbhMjLS5AQXZBBsyAbI47CrautP7+CLXuFTA
    c2JF5PXak3XYhCuedZ1ryyhw5TDQBPWt+sR7o=
/mcsync/manifest/shop-atdtjdjx/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpF1kmagGwU9epcj3jiLtJccix1BlIRAqyyz6AFRUVS7f
    Kq11zFKHI57kgFFC+d5ichPslsXUAKleGSjgYuHaktPGzIaS7VfUK11+AQkWCTXH5wbS6f
    lV/TqUncc9QfqYxNH5GewkcnTUEqPM8LbCISjYKr7bdgCrKyTZqUZSMdhur1qqygS+uqvX
    VsJK1THe2v686tvshn20Nl
/mcsync/manifest/suite-wkhkugzo/5ad7298472511109af572f3585d30b58d20cdbe7: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDofC4+AmHBZbe2m3z5gKIk7Znq8HFFpaA6ydoRSCjLR1R
    1YllorGiwp9qEKpt73TKgL2qlDPyI+hVheMYl8tWfhGVpYwhBDW3zzTymRrGZrtsFYAsJk
    M+Ah6nGW47TMFk1P9c3zcJ//yDhyaPRMVL8OM4YOT910FFrJLzKzAg==
/mcsync/manifest/suite-wkhkugzo/349b1e978e77d56a39f63146991691eba9dafd3d: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDo11QlqndhnLrVlnlMA1wAEVj40p5NtLJ4k4ZEuYYxNI+
    uOPizyIsf9HzlO1zj2s0hIOzh5W8audC0k9cEc7X5ZwGI6Yi1Z6Yx9JpIyfnnOuO76vudB
    +EVsdpBZKVYRKw1iD1N0Ahr5R9Sf2bgqZBd2DQK+zDkFEUjRuc4rfw==
/mcsync/manifest/suite-wkhkugzo/362b73bfac34c75b773630bbff0e6da8e503ee98: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDokeUUGoj3KvoUlRviqZ79YxsLPEvyxw36Rx9dqUC3WbH
    eVOWy8qAJZWJ0q/KAYSBNwDFi+PxgpPhxH3JHA90CTftfuXDiYzj2IB/ixn9RVambWZWfj
    GBN8y1zOnm50vkiY75hqLPSDEwjTGGuyJ7MHIu16g84Ab+GbkD3F9A==
/mcsync/manifest/suite-wkhkugzo/blob/0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpHPNxpuay0AX112i8644SB6YmsrzJbpctakznQz6lnVi
    4OAGuFZ6KBHwWCfvtaKmt0ZXaVCZDQCdBgQ/mP3v3+nANR4gpJS+EjvHpVr9S52rbDJQak
    9mxictxzGRWKG96uajeVqrEOHrEtG9V5IkyuzrnwQCXjVq7N5tdd8R74ge5vkZ6TiVtLT1
    2ytm/ghMQW2cYU9RSDrCJYBiPac19qZAgn7yMhsZ3PM+dNdC3BcWdIXEruzMORBc9oxyZC
    VDgY4nU2z9Jvr3tkAV5unnDtZDpa7OcLVwnyy5L4OLJxjSiT29OWx8/3GXziwxVAYJA1T5
    j6OWraPm2F+5fvwj69wWnK5HgRbZP6LBuF3/7dT5PTQxCnQ5TUSc3KLti3hpu+garjXyyJ
    LeF1DAOuAnp/g7gRtzPTG202OWzCsuozPpqhk5oe3VxsEDKSMBE254QxkEhkixqgqmn1d3
    daxKn4Lwiiwv9ph/OEj8jYgsrfwhgzXOOz0QCnkUb0KLT1BGy7Ww2KRnaYZ7Onmls734cc
    FMguZd6JSHysbuyvea/jEK1oQzoYtQsIhY0fy2nukw4EQfzBp/oi4i3Uy6hcYrSHYTVOS9
    IMohapEV2DdjgfTROvO6/7U7nWX1f+648y0hWR2bulDelaCq+l1mqXk1WPZf/UOyYc3P2M
    33uTttsrlpbGIjk=
/mcsync/manifest/suite-wkhkugzo/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpKBZKyucfpD4vQRw9qC3519n1RLb68kMASbQODQvRoML
    RtGuQo9YVm/KPGKFjIrmwaJ3FLnaKH/su2hTlzuI69IGciqTn358AVXjvAqyr0VlM7Ql84
    ZzgB727+JMWOXpmx3lyhD3F4cvEXBpGKvUDMmWQWqvAwWMc9WrLz0Eg6a7sp9FemVK4HLp
    zI50HJ32YMsZvB/mEPHNK9JAro/zyFVgrfOpiZsfZbwZSjg/Ogj8RtNoSexztWidlga/Sw
    S+Qz4zcgjV9d74NihHn3N76HVHnyaAvZ6TPWwLSV3d62pS4rltPIBF1n15sTQXQQ8HcdV5
    zqHg3N7o3cAWkxoKKg0gLu/nWf0ZtYxbp9H7zKpMBoRo/JVemwDr7mdT/0FsV4zVGEnBPi
    A8TC+OPdKFKgxIYw044=
/mcsync/manifest/suite-wkhkugzo/blob/5b18deff4513cd7b8a8dde65e2e77ed297d2d9b64d0930d21e8e2aebd3300b62: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoN4/hifpqFfiTA7RuMrDLio0RRMtlktzrUxX6ieA+2uR
    ZP0Y+Yrjns9d8HG3zCTTKREFDGsAO6+DAdyVocOQmEMyiEcgfV48nQ9legiHzgxSaP8w5k
    oAsH117a9V6r3ZrD9poiOaeB4NZW+++/EtpSUm/EYcTzFiNmDv6hxHj/pdCHCW+ABEFgnJ
    0a+9/PjC7dOjk8xmb12LGJpv0bVbIT40zmLMkL6HJ//+vbkIVXqQXwqxxCaWKYcM6hCdUf
    Bg/3kpnzfMXYiPlm2CT64I7E3Ml/mQ0uYOil1qDfcoJeYsuwoT6ld5kFWypedZSKdwkfiL
    USU8hqYQZ/If+bFhZ4X25jHKAg2xILgqySPuKspp6Z/DZ7m2rRBNUnLPbkcQ2mq3fbrP47
    jmyzw8GOzPnionDChmbbhkI9WUAOz7sBMbMLsSyIn/93GJQasSc=
/mcsync/manifest/suite-wkhkugzo/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpa+Fm3sdaFMPG+QkkTT9TxtjXdD6J9QNN8IB2GGJVsJU
    jOBLvuC11r6UJBdiqls5M/2k13K3/ddnQQzowCBYA5a8r7jWH5yYIANTRF6ceWj6CmxjAz
    bLADRKDJMdDbSxEHl9AsvyvLSycn+9XogauE9GX3INbfRMmvt2bgdW3WoBC3rz9DgdFX6T
    p3nR3EZ0iJq3jIV1zlClJYbgUEtFQWBWfo9EkFURiI5BynTOuP5XrRJCcP5ofW772XcrNr
    daHM2S4OJvFu8Bd5ggAgLAtT8A0mJ/RFlJhfn2mtgOKbS33edRcnK2Ja5eSfoPO8VdBLFj
    4NmcGPolG6b+dbRJ8cO/LQXZG1+fNcKn7uiXYTLkB/lto3Bw3ops30GLi7QzyMNkZBPDEA
    lPJSOf5HLes1Fgb686jCEfbeWMx+bwNhpge4/49Aqfe9QHbTZR3N2ByxfB4DmMQ0LsmnEC
    CbIIAcM/STiFDm84SxbNSGTA9DD2x10Ux8sG6SlZu+Byg4FsiKRUirp2gWVqD/f8IxOUYj
    LO/0+0svy5QUkoc1zC9ZL5JT1KE2hSz06/KhuNc3A7488CzsR7cIZDeASqSK85k4SWgv/o
    OGe0iU9AK1fz9QHadSuy+qOo0VYe0XuChDdTbs4Np67hR5aIU8gq6QSjXvrt3O9yZAmrgV
    ZvqQyo5HJA4L1qTR
/mcsync/manifest/suite-wkhkugzo/blob/38e6518fea0fd66d67b71bc4ddff14f36415ff11c1be7f81e72db31aa6d18aa9: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqz9RwPPh5yo/ta3ZKKlEAqG8rYnI3tXGy7SHbKp/PGFJ
    V+/YeCxg+3Jf0hv9mWjvkXUaROfqOjCASjSLozUwbtZORHM1RhayoQq1TSWVGP5XcZSwEa
    1w==
/mcsync/manifest/suite-wkhkugzo/blob/764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpHetnHR01odo7mKIsStZMYySKpu2e1Dr/ciBmlbm7bx3
    2qSm3XAfm3Dw7mpmegclSIiE+VxuEl5TPAHi2n58Ki2sAkQetKf5U0Sr+MNmJDJyN6c2EU
    XDgc2pYg+DlQB3vMvZMqW8xH3iWxDvQB3NWxKH0N0gdsR4QgWjA8PZtEcTN3QdXAuMHmHg
    3q21Lv9+tw2Gg8VxKxxR+hws0qwQoCFpQGgtIlGifTrONNSpXT2WLaZPMd58kTds2Etm1o
    HICx/lfikL/FjhfridlUP8PYoV2tWY1Si1Q05MtSMMQoiQkJDn57jmAtliIaUUbKtnGWtf
    E+Dn0=
/mcsync/manifest/suite-wkhkugzo/blob/788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoROr3kzrmEVqYFvTInXoWihqpgG/xmMaxbYjrjN5SJW4
    K2u8EUGrphn4Urhk7EEGKpTXrmvEQACLwl+Xq9DLr1lzhy1o+xJ10+9IEbzf3tptLEjJ3o
    Dv8Tms3zUak+mNrqaFUOpypGVIfRIuZDi3JH7fYLIbXzG/Jbe7zpzcC0x6e8NgG3Rk/6JG
    qEZyaOHvzUt3PSOKjwGhGo0Ly41IRN5UEEQaPrNkq+ZXYMdMSvrfdSXKSG3ISiCPOE4Sma
    8TSfwLFTS4pFf5QEBiRk4cIgVCojO9yGAX3/y81U1rgUzcsFmXtNfaPYQ335L2UL85a+dQ
    baTI6lumU8Y0YF6s0QbYic9of18l2xmG/2Z8jnppvkXNlMlPLp6GpvPlJDtseKKqPwUg8R
    HNE39y1tlJRzOWyf6LYy6C+fTuy3CYQNcz4/VMaZka+/SkYQEzoIgtczehrFL9QiTgNxnj
    Btkr/E5+0rHw6mVtLZxOSWT2sZom5dDfaP03jog2t7lGcB3pb57OC0nrX2eAQG8CN5z0SW
    JRp/SrNe/7K2QCQWBtJgT2nxGxvVNwpOsk3qNpl6eakXQ62rA54bLjDzyjGG5BLhUdQY
/mcsync/manifest/suite-wkhkugzo/blob/940b29d798c1a215dd2be052516fb60d5b567153a2abf45b185dc3f56b0d2a97: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDoXRHTCABn86NzTiuWie6ixm4lLjqfmvykQ2ncnsa5nn3
    BTTydjn08feTHVYN8/RmTiyyFoKkvPpvPQecbwMQEPHONZHI7fD9fD534lFtk7b7BG3oY6
    7tj61XUBO4PdwuAcOczDxCK+dablNoNcBi7zpr8I+yLSPnGK59BnYkYw/gjp+GFXjFM2DA
    ==
/mcsync/manifest/suite-wkhkugzo/blob/5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqZZMyrF/UFaUUB6WxJAw6opeTjruN/6j8TqeGFnetxtA
    VCBJeA6DPzY+o7V8hFnBlGytGdsfK9peipaI+tSff/eN02y6NzONEQQnQEsE+IMh0r7DbR
    BKZCdJkKZ7R/mZuf/xieLQDHKVLr6CWCkLh8RVCjkDpj96TSUFoG0OseoD+CSMxakbf/aQ
    BctmP1FGubqTBSQrWz9xEELXTvklwn18BaRH5+jGijsHuC1w1el57l5QBrnMqmBMNZ5yqs
    w7H5KGeeAYWxj2sDEEUz2h3g3IqPAj9kcP+neSg8gAbv1O0Jg6ACuysoUcoj2kbZx/fhK2
    vq/WDUtdRKx5ImmrHza4U+ZBTtjFNVsjsdVJSEYr7sXJsk/DV8iuy4WvekoNYeRjHUeRSm
    P1YDBGlhX2OEJnsXRw==
/mcsync/manifest/suite-wkhkugzo/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpfOP7m8PUCUjE1CvGy8yJLjO5HDXW81q+oGE8Xdu644g
    hj2BKJ25wWZvEF7ehp4HQ5sIIBA7hALwOs1hcAaDI+YQwytS/sV7+fPI02abDhypn/KE0w
    cK1m27nY1iNPNe1nfX1D8UpCXh+JbbD2NUUHCA64bZBs+HwEVMpChDOypZcIScSxurXVLa
    oWz+VBMZ8C+1P5NCKEChK4NnOE3slQyp6NHkQ5zL42P8Oet7sGD9oClCDECEX6p/vRT16E
    3nhzWR9IU3VDn3E9qtPu1vLrgcdKI1/DogVEkbtud6eEgGssTQLD6cLgAi0Dr/H61hj63m
    TiLA==
/mcsync/manifest/suite-wkhkugzo/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDqttqPb3r9KY8EIxJBW3FQCiP2rUBHn9uchrsOszrPbDU
    IHf0ygkbljNXmlB0NyrlFFcnXyklPAw4VXmxk5wGpboaizL+CIxDuDl4CGjJoSbqS68a3l
    dfGkBV5D7/Bod1s5s4mtyBeSv6VbcHkcF4ifw9eRlWP1BGDZDo6ryMBfbLxsP0MJMLrA/E
    +5QZEG0lJNdRcgkQZ6vPn5/vsbeSH2W4vVdIk4XznOJ3hh3UmFnPEVaM5y2QRq3AqGtQD7
    GtuQCCVsa8/c2wDHlAhqr+FXa6aeW78JB1f65a4f4U/U5gdHy7P+EFlzbYGyZEyzotG+WZ
    GnIoZYZ8JFHhaxSaFJ5Hw6UAK7bfGKBQjDi//Q6yWp1UO84rcdo2trwleZBeBMr2y+eIee
    dmdSJPsv/63iy8gpOOFjzq1tYvAT1aac3shA4A3YY1kdmdkZ+Co4kh2bj2QGG9pt1svWHb
    PG+wQ7GHacZPNGrx/j/bzu4kjYpdv+p5aPno/dNULrB8v5mP7U49w1BmOPVk+kPTWlVP3n
    9GHBaSr2RS1tew1I7UVRGl9VmJtLNyKSP2DSQmEpSzjGk4J3kA==
/mcsync/manifest/suite-wkhkugzo/blob/bd0488f97bbe9290ae545e5ea75572a04ea74d38b015bf2501ab333595bd9085: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpnqKs00UO9lFZPWxjKwja3SNa0fBG/doK0dihmxqUGyN
    ViblUEXuLz3GMRRXTQVtjJkVI4M+sSH/4YLy3uz9BBMx5njw1h7JlP29EIVhCJ/+dm8kqn
    9E2dWBmJLidEO1ii0TtDhQDZDQlKEVn11sZPdYNQ6dgMdKZzX9rnoAqi9B7EOT91Twoq4d
    6o
/mcsync/manifest/suite-wkhkugzo/blob/eecc276f18c716b91668bc8474bc7b7eaf02bbd2242ef1218f9636737f6177d7: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDr0IShakTb7QnkqTXN3uFg6ornyuWV91laa/3IWudEKqa
    eT9XJKgVOOSpJ0vv1OKcDXZHIzguwtzMMkP5Bgl8mpYz1SUir2OBd+P9kLBaSvFn9PwUO+
    ldlG3Xmksl1zAbl9aQBO9pPs1a1ey5OVpVlEaLmWCPIA9h6LjCwI1kPgH6H6E6upnSZSQY
    v8zGN6wilDZoU=
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-2ixchuh7: '"plain-2ixchuh7"'
/mcsync/member/plain-fvwh7b5u: '"plain-2ixchuh7"'
/mcsync/member/shop-6axyfg3z: '"shop-atdtjdjx"'
/mcsync/member/shop-atdtjdjx: '"shop-atdtjdjx"'
/mcsync/member/suite-djouv5kp: '"suite-wkhkugzo"'
/mcsync/member/suite-wkhkugzo: '"suite-wkhkugzo"'
/mcsync/name/plain: '"plain-2ixchuh7"'
/mcsync/name/shop: '"shop-atdtjdjx"'
/mcsync/name/suite: '"suite-wkhkugzo"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-2ixchuh7/request: "true"
/mcsync/observe/shop-atdtjdjx/request: "true"
/mcsync/observe/suite-wkhkugzo/request: "true"
/mcsync/plan/plain-2ixchuh7/plain/c1/: '{"All":"1168f3d7518d27230cf0454e2f9be30d0f1a752c","Source":"a53290862412400a4cf51ce6b9876f484c9bc58c","Held":"plain-fvwh7b5u","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Settled":true,"Execution":1798229638919690}'
/mcsync/plan/plain-2ixchuh7/plain/c1/001798229638649500: '{"Number":1798229638649500,"Plan":"deploy","Branch":"e057a343f12eaf63f2311f224dba14def5d0156a","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T20:13:58.675062079Z","Ended":"2026-12-25T20:13:58.719788729Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-2ixchuh7/plain/c1/001798229638919690: '{"Number":1798229638919690,"Plan":"deploy","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T20:13:58.939631768Z","Ended":"2026-12-25T20:13:58.974678149Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-atdtjdjx/shop/c1/: '{"All":"0632471ad36ae8a0e77e52632c996ce15f102972","Source":"400e93594320b9e7d63320e1e4f9ea8b78c3d8c3","Held":"shop-6axyfg3z","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Settled":true,"Execution":1798229638213014}'
/mcsync/plan/shop-atdtjdjx/shop/c1/001798229637126170: '{"Number":1798229637126170,"Plan":"deploy","Branch":"15acbcd723a004743b8c347aa47a345ac0cf165e","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T20:13:57.166593857Z","Ended":"2026-12-25T20:13:57.279482364Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-atdtjdjx/shop/c1/001798229638213014: '{"Number":1798229638213014,"Plan":"deploy","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T20:13:58.25098909Z","Ended":"2026-12-25T20:13:58.349869429Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-wkhkugzo/: "22"
/mcsync/plan/suite-wkhkugzo/db/c1/: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpCpddBnLuJWWiYfdDaamjVFUWvsYZ+Dmn75J0OxDd6Dt
    U8arNZ9kcgIQOlBirI8pd4/qiFD+B7ybmFnyWAikW4xueobpiXopjRNL4XowWoAhmivTj+
    jRPd6qO8Z3o+aLBq+TTMvE/nwaZ0Ll5ciRsJWmQNZRaDB90chdEUKbl7qeP1/gXh/rzES1
    gFCUNzXYwPZJEaqgd/qLEeHDxWPgr+E/v4mrBE2aahDboNwOnZsVlNJ2nPahg+TR9bZsus
    oy4rgJ7mW69XBwOOro/5kZBru7vwe9njsoMWl8rRhLBJQWLAWfWTQzpdrCWsoPkEj7gUC9
    lpdeWKHLsq8gxVnz/JjMquZYh2+LBSNoXtSfWazCBpe6g7/Svh4OKeKzVZfrb3B0l+mR62
    ZweO0OSr3MLbOZP8tcGCHdJNDBc4UUpxhXS47xuOxiPe1xx8B4YE/UBL8cLLQViVA7f4nc
    OPeFV/4NiAxI4+ysTuzsFX+vveMrU=
/mcsync/plan/suite-wkhkugzo/db/c1/001798229640921129: '{"Number":1798229640921129,"Plan":"deploy","Branch":"7376b3603554a7f5151875612a1f4390bac052b0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T20:14:00.945014983Z","Ended":"2026-12-25T20:14:00.996427655Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-wkhkugzo/db/c1/001798229641522694: '{"Number":1798229641522694,"Plan":"deploy","Branch":"8c7c049fec0d665dcad03154c86718fad93985a3","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T20:14:01.548541677Z","Ended":"2026-12-25T20:14:01.561743928Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-wkhkugzo/web/c1/: !!binary |
    IXNlYWxlZDp2MToyZmQ2ZjFiZDpM1XIMwQjaN7fUguNDQqsCJ2cByzL8BsM7DJmExp5D4W
    UZf4AQ/7NDFZjonDrLisGDOu3jBXzT24FcVue0F9eF7nRK4l8dfJQjBtQZR8rac1asFqDu
    l+KNW6W4G6ESNKIgebUsjQBcCR0thwrD7ItuTWNoSe8B5yy9QNQ7NuG2w33Zj+itihG4PQ
    x2ruv1pK9JxZmJb7UiBE6bFBEG9VFB6i2Ny4XlWraGc3LWXxam1yk20fkKz6Zhh2rn8AMS
    uAFsTJgqDG9l+SqqaP7iVvqKsBy7FO9uMLMzOP4EwOgxP5T7eOCL/sxCenIz0bN/rEfsKc
    NIuLRDQE4bb2u9huekC4+saOJzYQjFca2ebjj/bJRYXX+Kzv9Z9Hbb25+h/Y4c6M65H4X+
    pDesZSDR8rZF1XFaRZ/WnRzB5UA=
/mcsync/plan/suite-wkhkugzo/web/c1/001798229640921129: '{"Number":1798229640921129,"Plan":"deploy","Branch":"5860ad4ef6494fd61a6c2e4de41f011d1134772b","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T20:14:01.035689293Z","Ended":"2026-12-25T20:14:01.082896902Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-wkhkugzo/web/c1/001798229641522694: '{"Number":1798229641522694,"Plan":"deploy","Branch":"a4be012adce980310c9cdb0369a94bbd0cef9729","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T20:14:01.580410829Z","Ended":"2026-12-25T20:14:01.624015174Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/retired/b2c5898c: "true"
/mcsync/revision/plain-2ixchuh7/0000000001: '{"Number":1,"Context":"plain-2ixchuh7","Created":"2026-12-25T20:13:58.535120268Z","Digest":"f4b6435bf8e6bf93935261753f6d94f24a19cbe6","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-atdtjdjx/0000000001: '{"Number":1,"Context":"shop-atdtjdjx","Created":"2026-12-25T20:13:57.018861225Z","Digest":"98af352888f1ae1af9e4ce6cf80e265f9a8b1303","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-wkhkugzo/0000000001: '{"Number":1,"Context":"suite-wkhkugzo","Created":"2026-12-25T20:14:00.827454062Z","Digest":"f28ef890128e55da84d8dd85c404f367dc457d48","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/unused/plain-2ixchuh7/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: "1"
/mcsync/unused/plain-2ixchuh7/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: "1"
/mcsync/unused/plain-2ixchuh7/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: "1"
/mcsync/unused/plain-2ixchuh7/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: "1"
/mcsync/unused/plain-2ixchuh7/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: "1"
/mcsync/unused/shop-atdtjdjx/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: "1"
/mcsync/unused/shop-atdtjdjx/9171272552ac98682dd04d2b694a22b244e8c785: "1"
/mcsync/unused/shop-atdtjdjx/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: "1"
/mcsync/unused/shop-atdtjdjx/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: "1"
/mcsync/unused/shop-atdtjdjx/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: "1"
/mcsync/unused/shop-atdtjdjx/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: "1"
/mcsync/unused/shop-atdtjdjx/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: "1"
/mcsync/unused/suite-wkhkugzo/362b73bfac34c75b773630bbff0e6da8e503ee98: "1"
/mcsync/unused/suite-wkhkugzo/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: "1"
/mcsync/unused/suite-wkhkugzo/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: "1"
/mcsync/unused/suite-wkhkugzo/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: "1"
/mcsync/unused/suite-wkhkugzo/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: "1"

/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.817110283Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.817110283Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"metadata\":{\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"5c9e5e93-a245-495e-90a3-4e5af49dbb55\",\"creationTimestamp\":\"2026-12-25T18:25:32Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"}}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.817110283Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/meta/: '{"Project":"","CompositeApp":"","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.817110283Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-37eflnyu/: '"plain-37eflnyu"'
/context/plain-37eflnyu/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-37eflnyu/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-37eflnyu/app/plain/: '"plain"'
/context/plain-37eflnyu/app/plain/cluster/c1/: '"c1"'
/context/plain-37eflnyu/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-37eflnyu/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-37eflnyu/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3"}'
/context/plain-37eflnyu/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-37eflnyu/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-37eflnyu/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-37eflnyu/good/: "true"
/context/plain-37eflnyu/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-37eflnyu/script/: '{"Script":"1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76","Bundle":"743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/plain-37eflnyu/script/plain/c1/: '{"Branch":"ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9"}'
/context/plain-37eflnyu/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context plain-hitsnzrj"}'
/context/plain-37eflnyu/stopflag/: "false"
/context/plain-hitsnzrj/: '"plain-hitsnzrj"'
/context/plain-hitsnzrj/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-hitsnzrj/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-hitsnzrj/app/plain/: '"plain"'
/context/plain-hitsnzrj/app/plain/cluster/c1/: '"c1"'
/context/plain-hitsnzrj/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.019367989Z","Counts":{"Ready":1}}'
/context/plain-hitsnzrj/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-hitsnzrj/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-37eflnyu/a7d402f53e59c3fa5682f58871b35049f12bc2b0"}'
/context/plain-hitsnzrj/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.019367989Z"}'
/context/plain-hitsnzrj/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-hitsnzrj/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-hitsnzrj/app/plain/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.019367989Z","Counts":{"Ready":1}}'
/context/plain-hitsnzrj/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-hitsnzrj/good/: "true"
/context/plain-hitsnzrj/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-hitsnzrj/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.019367989Z","Counts":{"Ready":1},"Run":2}'
/context/plain-hitsnzrj/script/: '{"Script":"0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff","Bundle":"38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/plain-hitsnzrj/script/plain/c1/: '{"Branch":"49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894"}'
/context/plain-hitsnzrj/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-hitsnzrj/stopflag/: "false"
/context/shop-34sulihn/: '"shop-34sulihn"'
/context/shop-34sulihn/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-34sulihn/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-34sulihn/app/shop/: '"shop"'
/context/shop-34sulihn/app/shop/cluster/c1/: '"c1"'
/context/shop-34sulihn/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:31.718804097Z","Counts":{"Ready":2}}'
/context/shop-34sulihn/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-34sulihn/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-xqurfezy/1b87f0e612430433eac10b0929e4fb9ebf19d8dd"}'
/context/shop-34sulihn/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:31.718804097Z"}'
/context/shop-34sulihn/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-34sulihn/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-xqurfezy/66ff2ca4de3128c639c0021c00887796140590df"}'
/context/shop-34sulihn/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:31.718804097Z"}'
/context/shop-34sulihn/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-34sulihn/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-34sulihn/app/shop/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:31.718804097Z","Counts":{"Ready":2}}'
/context/shop-34sulihn/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-34sulihn/good/: "true"
/context/shop-34sulihn/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-34sulihn/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:31.718804097Z","Counts":{"Ready":2},"Run":2}'
/context/shop-34sulihn/script/: '{"Script":"1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655","Bundle":"7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"}'
/context/shop-34sulihn/script/shop/c1/: '{"Branch":"4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92"}'
/context/shop-34sulihn/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-34sulihn/stopflag/: "false"
/context/shop-xqurfezy/: '"shop-xqurfezy"'
/context/shop-xqurfezy/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-xqurfezy/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-xqurfezy/app/shop/: '"shop"'
/context/shop-xqurfezy/app/shop/cluster/c1/: '"c1"'
/context/shop-xqurfezy/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-xqurfezy/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-xqurfezy/9171272552ac98682dd04d2b694a22b244e8c785"}'
/context/shop-xqurfezy/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-xqurfezy/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-xqurfezy/499cfa9124410c5c9f3cdac9cc35e21156ae94f3"}'
/context/shop-xqurfezy/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-xqurfezy/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-xqurfezy/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-xqurfezy/good/: "true"
/context/shop-xqurfezy/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-xqurfezy/script/: '{"Script":"f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c","Bundle":"24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/shop-xqurfezy/script/shop/c1/: '{"Branch":"dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6"}'
/context/shop-xqurfezy/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context shop-34sulihn"}'
/context/shop-xqurfezy/stopflag/: "false"
/context/suite-dcsxqxd6/: '"suite-dcsxqxd6"'
/context/suite-dcsxqxd6/app/db/: '"db"'
/context/suite-dcsxqxd6/app/db/cluster/c1/: '"c1"'
/context/suite-dcsxqxd6/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z","Counts":{"Ready":1}}'
/context/suite-dcsxqxd6/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-s5wup6ie/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-dcsxqxd6/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z"}'
/context/suite-dcsxqxd6/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-dcsxqxd6/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-dcsxqxd6/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dcsxqxd6/app/db/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z","Counts":{"Ready":1}}'
/context/suite-dcsxqxd6/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dcsxqxd6/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-dcsxqxd6/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-dcsxqxd6/app/web/: '"web"'
/context/suite-dcsxqxd6/app/web/cluster/c1/: '"c1"'
/context/suite-dcsxqxd6/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z","Counts":{"Ready":1}}'
/context/suite-dcsxqxd6/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-dcsxqxd6/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-s5wup6ie/349b1e978e77d56a39f63146991691eba9dafd3d"}'
/context/suite-dcsxqxd6/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z"}'
/context/suite-dcsxqxd6/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-dcsxqxd6/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dcsxqxd6/app/web/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z","Counts":{"Ready":1}}'
/context/suite-dcsxqxd6/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-dcsxqxd6/good/: "true"
/context/suite-dcsxqxd6/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-dcsxqxd6/observed/: '{"Health":"Ready","Progress":1,"Time":"2026-12-25T18:25:32.717633828Z","Counts":{"Ready":2},"Run":2}'
/context/suite-dcsxqxd6/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-dcsxqxd6/script/: '{"Script":"764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396","Bundle":"788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-dcsxqxd6/script/db/c1/: '{"Branch":"0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036"}'
/context/suite-dcsxqxd6/script/web/c1/: '{"Branch":"5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41"}'
/context/suite-dcsxqxd6/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-dcsxqxd6/stopflag/: "false"
/context/suite-s5wup6ie/: '"suite-s5wup6ie"'
/context/suite-s5wup6ie/app/db/: '"db"'
/context/suite-s5wup6ie/app/db/cluster/c1/: '"c1"'
/context/suite-s5wup6ie/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-s5wup6ie/5ad7298472511109af572f3585d30b58d20cdbe7"}'
/context/suite-s5wup6ie/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-s5wup6ie/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-s5wup6ie/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-s5wup6ie/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-s5wup6ie/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-s5wup6ie/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-s5wup6ie/app/web/: '"web"'
/context/suite-s5wup6ie/app/web/cluster/c1/: '"c1"'
/context/suite-s5wup6ie/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-s5wup6ie/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-s5wup6ie/362b73bfac34c75b773630bbff0e6da8e503ee98"}'
/context/suite-s5wup6ie/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-s5wup6ie/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-s5wup6ie/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-s5wup6ie/good/: "true"
/context/suite-s5wup6ie/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-s5wup6ie/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-s5wup6ie/script/: '{"Script":"9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792","Bundle":"215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"}'
/context/suite-s5wup6ie/script/db/c1/: '{"Branch":"7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db"}'
/context/suite-s5wup6ie/script/web/c1/: '{"Branch":"4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9"}'
/context/suite-s5wup6ie/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context suite-dcsxqxd6"}'
/context/suite-s5wup6ie/stopflag/: "false"
/mcsync/cluster/changed: c1
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpQo7/tUB2y2U4sH4JKZ8IckvXDWfo/ZhTsECRMGErnMb
    +OMcTrMunLq79KiLGmhR2FMVfksEqi34CzbX3FBTwaVW2Dp4MgVdn7KlQFbGRqD30aHM8d
    5ss03ZM9HB0E37oeIPJp3xDW7k+GZ0RlKKQ2lo9vsoVm69p8j83dOweVGUFaupnQx3RIrz
    6IwuWNsnHK0yLrtrVlVhJABKH7kGPftjLuc2vD/48onz2RJ3mcwaPOo7jEkzUfJjcaQxul
    ZxxPIeniERidxiTzrzuvNO+wj4a9L5LmWVcSkbn+ZJBbysI+FxTTiJ7kdiThdsIPN0HC5i
    mgnUAzRe2vE/Be6KefzRH550yRptoda1z6mPw8cHYdEELop0gfZgWDEGG9tIA1RAa7xO3z
    Kx9hVhD/GRaqE112sWgsjSDTxj/8lQRNU9/c87CPMb8F/lAUkIq8pW+6EKm1jw4vH+PcOh
    mYHipyQCTLJQLm17Hck0/oejVGGuZQnLG+kFqtM6eXHJdXAA1G+bf4HDHis8MTEWimYyum
    n0lmssbibPI=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/event/4711/request/002: '{"Time":"2026-12-25T18:25:32.738551163Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-25T18:25:32.776899988Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-37eflnyu/request/002: '{"Time":"2026-12-25T18:25:31.750985932Z","Reason":"Accepted","Message":"Install of context plain-37eflnyu, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-37eflnyu/request/003: '{"Time":"2026-12-25T18:25:31.796559378Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-37eflnyu/request/004: '{"Time":"2026-12-25T18:25:31.869658959Z","Reason":"Accepted","Message":"Update of context plain-hitsnzrj, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-37eflnyu/request/005: '{"Time":"2026-12-25T18:25:31.9277921Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-xqurfezy/request/002: '{"Time":"2026-12-25T18:25:31.114530297Z","Reason":"Accepted","Message":"Install of context shop-xqurfezy, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-xqurfezy/request/003: '{"Time":"2026-12-25T18:25:31.235304097Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-xqurfezy/request/004: '{"Time":"2026-12-25T18:25:31.536414371Z","Reason":"Accepted","Message":"Update of context shop-34sulihn, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-xqurfezy/request/005: '{"Time":"2026-12-25T18:25:31.654625512Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-s5wup6ie/plan/001: '{"Time":"2026-12-25T18:25:32.375388599Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-s5wup6ie/plan/002: '{"Time":"2026-12-25T18:25:32.381552119Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-s5wup6ie/plan/003: '{"Time":"2026-12-25T18:25:32.401333165Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-s5wup6ie/plan/004: '{"Time":"2026-12-25T18:25:32.401339895Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-s5wup6ie/plan/005: '{"Time":"2026-12-25T18:25:32.419734566Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-s5wup6ie/plan/006: '{"Time":"2026-12-25T18:25:32.428830949Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-s5wup6ie/plan/007: '{"Time":"2026-12-25T18:25:32.444237004Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-s5wup6ie/plan/008: '{"Time":"2026-12-25T18:25:32.444240709Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-s5wup6ie/plan/009: '{"Time":"2026-12-25T18:25:32.444306937Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-s5wup6ie/plan/010: '{"Time":"2026-12-25T18:25:32.444310393Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-s5wup6ie/plan/011: '{"Time":"2026-12-25T18:25:32.4443155Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-s5wup6ie/plan/012: '{"Time":"2026-12-25T18:25:32.642573923Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-s5wup6ie/plan/013: '{"Time":"2026-12-25T18:25:32.647365013Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-s5wup6ie/plan/014: '{"Time":"2026-12-25T18:25:32.650722493Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-s5wup6ie/plan/015: '{"Time":"2026-12-25T18:25:32.650728431Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-s5wup6ie/plan/016: '{"Time":"2026-12-25T18:25:32.656987863Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-s5wup6ie/plan/017: '{"Time":"2026-12-25T18:25:32.663955328Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-s5wup6ie/plan/018: '{"Time":"2026-12-25T18:25:32.676360112Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-s5wup6ie/plan/019: '{"Time":"2026-12-25T18:25:32.676363738Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-s5wup6ie/plan/020: '{"Time":"2026-12-25T18:25:32.676421333Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-s5wup6ie/plan/021: '{"Time":"2026-12-25T18:25:32.676424358Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-s5wup6ie/plan/022: '{"Time":"2026-12-25T18:25:32.676428073Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-s5wup6ie/request/002: '{"Time":"2026-12-25T18:25:32.349971297Z","Reason":"Accepted","Message":"Install of context suite-s5wup6ie, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-s5wup6ie/request/003: '{"Time":"2026-12-25T18:25:32.445454913Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-s5wup6ie/request/004: '{"Time":"2026-12-25T18:25:32.62192667Z","Reason":"Accepted","Message":"Update of context suite-dcsxqxd6, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-s5wup6ie/request/005: '{"Time":"2026-12-25T18:25:32.676631175Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":1,"Store":"jpakaogz"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711"}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"5c9e5e93-a245-495e-90a3-4e5af49dbb55","Hash":"ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed","ResourceVersion":"666","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"89f9b4507e9504de2043b82a93e05f88"}'
/mcsync/inventory/plain-37eflnyu/c1/: '{"Intent":"apply plain-hitsnzrj"}'
/mcsync/inventory/plain-37eflnyu/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"a7754c76-43eb-45f1-a7e2-9f0712d6452c","Hash":"a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6","ResourceVersion":"661","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-xqurfezy/c1/: '{"Intent":"apply shop-34sulihn"}'
/mcsync/inventory/shop-xqurfezy/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"2caba401-a090-4e71-9e11-e4ea864d0194","Hash":"1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"4f0c8a07bcec4e6faf036cb031cab120"}'
/mcsync/inventory/shop-xqurfezy/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"84a45a67-b216-48e7-9150-725d46673e4f","Hash":"66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8","ResourceVersion":"657","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"1ae004e7a481ad192473bf2d9f8f0cfa"}'
/mcsync/inventory/suite-s5wup6ie/c1/: '{"Intent":"apply suite-dcsxqxd6"}'
/mcsync/inventory/suite-s5wup6ie/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"06a515dd-e3ec-400a-bdeb-2036bde60d7a","Hash":"5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1","ResourceVersion":"663","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"7bfbcebf717b13ac57ee0ba28d3b7651"}'
/mcsync/inventory/suite-s5wup6ie/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"75789c41-96e9-4544-b869-93c6ba1abc09","Hash":"349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e","ResourceVersion":"665","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"acd25f0d916cdfe1aaba968f49f5d537"}'
/mcsync/key/82c42e48: !!binary IXNlYWxlZDp2MTo4MmM0MmU0ODqCB+mIg0zwXWBYkU89LghCd95KEtUy7nS0lkI2
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-25T18:25:32.738513727Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-25T18:25:32.738513727Z"},"Account":{"Namespace":"stored"}}'
/mcsync/lineage/plain-37eflnyu: '{"ID":"plain-37eflnyu","Name":"plain","Head":{"Number":2,"Context":"plain-hitsnzrj","Created":"2026-12-25T18:25:31.869542136Z","Digest":"cba04640488088f81abec5cab54bf54a8dfbb2ed","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-25T18:25:32.12135482Z","Reopened":true}}'
/mcsync/lineage/shop-xqurfezy: '{"ID":"shop-xqurfezy","Name":"shop","Head":{"Number":2,"Context":"shop-34sulihn","Created":"2026-12-25T18:25:31.536276837Z","Digest":"3ac17bb6f76c6e65abdca1f0503558f4afed6c59","Amended":1,"Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-25T18:25:32.119385964Z","Reopened":true}}'
/mcsync/lineage/suite-s5wup6ie: '{"ID":"suite-s5wup6ie","Name":"suite","Head":{"Number":2,"Context":"suite-dcsxqxd6","Created":"2026-12-25T18:25:32.62178529Z","Digest":"97f4a5d7b86d3afc9fe0b9c65f18cf0b5d5d4690","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-25T18:25:32.62178529Z"}}'
/mcsync/manifest/plain-37eflnyu/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-37eflnyu/a7d402f53e59c3fa5682f58871b35049f12bc2b0: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-37eflnyu/blob/0a041d55ac5bf24483c9543dcde708e023bdb36400f7821b02ddccb8eb7344ff: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODp43+CsEbeBGo4Vp0MfflN8MFI6zopPtk/+HXmYOtMyaB
    dUzfendbF0fb0Vl7NfuSMH8/iZpJJUz/5yoM4LPEDLvvDSiw87BWeCYLComLEIE/opr5N2
    kRUcUVZMkekPcOPfOktcim1QxEUY87bWGbMcZ3gZIOJRCRw56xtqrohCXugw8KDHZVgYoA
    bUMRRIhv1TQly2KbgreDE1Opk=
/mcsync/manifest/plain-37eflnyu/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODo2fOTvLmm6e0+QWIwHd0QONNLMSH5xKKqLWb5ZOtf7Pu
    kBgg2hB/ScIaH9Xhu+TYpHjWZAtG43WA8o8pbRdg1t8dSWkYTI6VXxegSjB6KV6jbi+V6s
    cfi3qpPB/W5HbJaQMggtdeguGo9ErPT0pdkIkOKl0fCZsLSfRpL0lbEpGxSWHgU8pfWDiT
    ZVPX5VqYPwOcqAjzZg98lDk24=
/mcsync/manifest/plain-37eflnyu/blob/38c3415813c6d0cd286864a3f8defa8375ce830b440bcf9e76db36bf16483843: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODqwxRqYl5hkGs6TG7mpkfx9xudAxPRbgAkXwciAtji+de
    IxjjV1o4gqRb1f3KF/ZlOrNPJVmzxM/f1Gl38vit1yXp8hpsMQlA9jBCFB75NCiG2C/CGG
    JqMEGekISheiDrUntE0WTa18PiHt1kBeBNoitlvh56X8RXxWpMTHG/pd/7Awh607TAoZEj
    ODJTJyhT85sUtSiJjyFGIPejeQIgCP/TpoJKy+GQxuzNyFO0gDeOYFx4vMryFi1E0QoUK2
    4g4dFcKxxDvrbG0XCZYCExyZRsYj71lUbjNdou3UI7KFa5SS8K198OC5dNDm9RplYfQv/X
    TPj4+SmgNyGuM=
/mcsync/manifest/plain-37eflnyu/blob/49fee97c37f6070dde0b34c9c848774e4f3eaa395f76aac9960b6a5113617894: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODqSm29zpe+fy1u+deI4ajzBD4SzjuiId0VyxB6gHcU6OA
    ykogycTBTSiFrFui93jsRRZ/LxbTZhzo13hrX5GVHu5EHnNzxBNatEedgCwLMV3vG6Ea09
    Qbmn2oTr4lZJ8IlCCtZ9ujqh3HRrRUDD2AmjqsCcyMOYLTkiVuisZFIadD0boDtDtIJiZ1
    ndsTLxWirI5P2T2iQRstw3tIDL/AtZLJdjIowh12swlNHu243nSKOkl/d0rs/KWOR/dtY2
    30rPIxXoogXZZoB2WZJNvORsOQD5EPOvTX9cp7h64jxFSzKZsR2xtSMbdVBHiTFJnZmeBf
    zJk/amBLI6Rg==
/mcsync/manifest/plain-37eflnyu/blob/64f94b895672717c4ff906ab97493e1b222c3485e83903ad3e5a38707284e33a: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpYdn93eLYDSIFtzcqSccDDPngpiFQ/369mdOn0DlodPi
    jQ/nt/5Weo86kMANRLCL33/83SgwB/7x7KvWmgg4IvjgdonlOn4ngBfgPgOi8BeB/IfCVZ
    dGxmS0CHuNlJAMIOeeacJ4V5RJhHyySyL5AhK87I0pkS7bwzkaY=
/mcsync/manifest/plain-37eflnyu/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpwcZ1HdgM5VXeW66+KAjRknRy0vW3g8yjYuk3gXynWHn
    2UwtuRNzUCcHdwW842B//CcqIUn8MGnQyfcm8Ru3VyNGz6Eu4y5nSFOJGqqzsPPvc3rD2U
    uPLxQrE0+OrHLzBmNABM3eDzZB3/4yDywBKbU8/hzUGq+4lSpwFtiHGUhhjDrmw6smzeVN
    hYWNMsYDTU83winan0+l4PNwusBRCxRkI50rZE/6gATtblKXRysn232cRy8SVpSZmIarQM
    U1xbTB/lCgqiX0brWbPT899eV9lmQKbPv2LJxPWYleDMZ8b0JgkwCo5YH9+u6M89XtVy0Y
    4OT2pefsRFvDwR
/mcsync/manifest/plain-37eflnyu/blob/c38c88ba3c315f9685a8be18d5ca06c1856464a3aac08f484a34ccb7ab6a6768: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoGCQaWwqI59dLHzlK2hWYY+xkmNUZ1qpFklTRnGvkzQs
    NEhErCf4J2GgCb+ELgmg638mZMzgrMFpWSuNTnszYankNnHSyqLzmNL66WK207BU9nlREv
    pBh4flPtk+1k6hOis7NjRTIg29xDkF7FkHICbMuRYzRty5mV
/mcsync/manifest/plain-37eflnyu/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODobNtcwQcalrILgXlM6pI2//9u64FtHv+V3THnos15lbu
    LBaoHL8xpy97MXkjOdGcxFFCL1YsTYrBcb0TKzoTJ9diFEOtnMiLA0sl6L3p38qZNJb1JV
    TIIeW28dGAlZeZGkyLMCNNx9vb/8Sj18Ql9BVMOXpmZwu8gk
/mcsync/manifest/plain-37eflnyu/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODrAbOnyOzy5g4DYdx3rbR3bVC46TGMgZe8AeTVYbMzvRI
    A75TUB9knl+XIS3y0Cu/wF55ZrHghjaVewVwhE/Y46F6D4SqX9aua8PvXRniEe4JL8gDy8
    SvbaqMCxsH2SQO5q6JDpkGQreeDrj0wXb1NkwL+2MSepWk7KutyBoBgJPCQnJyeQ8Z7ZdI
    NXhC5L4rOsCEN8fVDA9qonZAAdMlsaoaq2rWYX0TCcPNQq/13aAsJSuFJ1Z6I++fghqks6
    7Cpcurmj2/Eicd+E37COgiP7H2y/4Ym2q8CrjjHtq7WS+XTI9D/DNdvorJVSYsEmp3qe1d
    IExkyBYhwhtQ==
/mcsync/manifest/shop-xqurfezy/1b87f0e612430433eac10b0929e4fb9ebf19d8dd: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-xqurfezy/66ff2ca4de3128c639c0021c00887796140590df: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODquo44sHlPOf2raiWf2GBb0ltmxYsVKKasjkPXj1ozKuC
    IHyERf85vKT5yu+I1SH/guspf/fsI74Ei4xCwy/9glZJ6/QnE4ir+8lnxA8z4ytBvtED1Z
    feUqkWRK77+ye6Oal2wqUjitCPMlXy2xHBPGqEhAmIy4Z+eRvb8//28ekEWVFfA9o8lxc8
    xzLg==
/mcsync/manifest/shop-xqurfezy/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODrB97bgthpAM3iy4WAMNRcHTLvxPs8kUDPHLqey1eK9aS
    3XW7pGf4xlU+673vasoAdXAfMTrrWIg5mm/l+jUabuf1gAo9Yo50TsOH2dB8PY9E28hTJQ
    C9VgBC8usdKEJitxqt13TZzehzzhr/5F1A+ZSlHsXYM+1hUv7lqBFsKeuMjIAhmUYu76XK
    j33A==
/mcsync/manifest/shop-xqurfezy/9171272552ac98682dd04d2b694a22b244e8c785: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"shop"}}'
/mcsync/manifest/shop-xqurfezy/blob/1ea070b8d32c2ded9c8fbf80a62de637f976a3ec462fce501ecbcf4047a89655: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpWech+9U9aTqBaRMhW2X8aPITErpeN0GaA4uIpXlq48w
    zEy8JnufmpIvErNTAKYuBjRSw1MVvPr2gc7zmRrRoQS81Dmb+IFU22jBorpQvTZJyPXaSF
    dSQwxNpxBFSCL0o6/ssOFEJ2WRC0B2R/H8p9VWgpp6Wck+j98S1omSNrCYJVB1FnN3TQSf
    Ei2t2GhBbOnoKfkF8Zd5op
/mcsync/manifest/shop-xqurfezy/blob/4ca3fe07a962a4d546c479f222fc28c64aaf2538796d33a90d1e9537faebfb92: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODqjgKXvl1I162ajH/ZrsV3afKwEnULKWzs6RQyVoyNvX2
    XPG8gMye1d0OBqq0EE4/rtHOD2A+TGYptsUg9ugMVMTZhXdZu8wJff4iB31CC9GaJ+biPN
    E3Pht4K5W6GSvXpomz+O6S//Ndl3j5dYdi1osJYGvUm8Gn/4n3PoMIos0Nx8U5gpz59lGf
    quulgM4aaLwqvLgWsk0PUTso4TFtpEkA5x/EYAGa+JpwOR5xGBo09k165U5h26tQRCWs8M
    BTj+EXsyfMj5/9Q/HgQT7zwVe+taa6lp0/z5nhgP/n3KUYi8CWF2dG9SlYBNh+P8iv3F3n
    rcdZUKj2mUcJf+1wnC7Gg=
/mcsync/manifest/shop-xqurfezy/blob/7f7483a8890477633969a0aacef055d612b86f69aa7a2155f5a1181c7e1c34e3: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpe0ENsYMD0kNTQIRU+xtvJXwkxkHR1RlR1l56s3/1/pk
    0dFId+ELijK9dWGpTwFI+qsyN1LVx/zHQIvAj+5fr2JzVaqOBuBVQDXoJUcOzeBWLEkLb2
    t3mLJG+fxIsysy863EEN+/HX1/RjV9/GoLxNT5Og50cQTNLMeLSTOt1xcnC9huj8M6iPMD
    nk3cbU//cWP80ZqfhOpMGYWwdLS2nmWyMuRY2U8/Sux5QrTAYC3msdVLCYTGkat4ZIOmKb
    gq7PQKu74HenqJNmTex0Ssab2mjIHCXw/QDURSAsEfJyl24UiAYnFv4WLzOFRIxaA1geJo
    yr8Bl/euC6it+/WJM=
/mcsync/manifest/shop-xqurfezy/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODrjC0VNLmQVCeG4kkM/4KnSvtRMKgSqbbWL48lrPABLT7
    JLs+2O4UTxrzs4qaRokwdoGE+Y7zhXSoXZGIeugudX1QIh1i1s3KJ6E3ni4dyr+tC6VBTO
    U8IwRDql6q1Oo4XbmVAXi4qx5tGg0nsBAHb8w81/vCpmDNel41v6rS0IUZ2llRiFw0srXp
    BYYPIP6J16SboLilYbTBCwyjxqHRzUSLKpn2vyVxbbc/1hmIXEBedhi5xXJ3aymVsNO/LX
    k1VrJd7OpaHeIrshj82uIFpg8/V9ZZmEGHTdjGHYCnPqP0GBkBjYhXIVijEKLvsn3qvXUp
    OsXorDUz1iAI+qNnam
/mcsync/manifest/shop-xqurfezy/blob/8025a925a8ac9fa933a7c8892bea21d2aa7f12936148ac125381244d8dfc7a55: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODp54/yPt3hStSSz0HsJss5Ese4pZKMKa8xOJfNpogaRJ/
    qraXSgAMzNNOkmvkZsPuc1zkbRXeNU+KTzBIj7RRAMd7Gyof7jY8A3Kx+cEZUdV5N6R1tf
    GH28lDHdMVFx18rSGkQN4Uwd3CW8bv8ooU4MrNK7RH03RIQ7YcCH2r/DakhMg0wAhQHPfG
    4aWKbliL/E16a80T1j
/mcsync/manifest/shop-xqurfezy/blob/88155c3509e7bff6c6e072406244913da2fccd2c380f7631c712b7d823d42a74: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODq5NAOvKErkvbCbe9auG51Z+PFaPhpZVFTsBlCv3XzM+p
    OwGpAq7GYhAj4oyy6ZlFycLxqeOWUHYuPX0nh/GDF/QFGBmETfeVlKPcJDcCwEd8nL2TbM
    gwPJ0amlgbf3i6l2mPb+4Jg9nJ3Y5gEYRrp3x8ImazJ6UZKsRHubercM/b8g+Kyoxkx1fR
    h7oNJ725JV7j6NKbfQbXAvEh400SRQ10kn5Ek=
/mcsync/manifest/shop-xqurfezy/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODps3ZNl1vvZ6QDwTKQ1mcvSffFBrtff07DAjtPxt2dbf3
    EdwPslxUpA2C8msWiFN2i98Ou1Df9Q8Q3P6lTzVgnjLXuzlAS+GWkOzplZe6uYkbOCxErr
    pS05fH8TBLP0G+eapykAGZKevEheKSTUnsnMiK0U63pYvjMYZs9tAKwfP6OE9d9CFHWnEe
    MV5Lbn+3s8BJej78yX
/mcsync/manifest/shop-xqurfezy/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoaJB/aVhYwew8DN24Mar6OcPk3wV+e20c+PqodHWybtp
    ga+3cifD2WAM11op7dolMtu+YJ3ckyEzgxc14NFlueipH8SwiqbMrTw24Xj/70YDcahe+L
    rR2KbNeaxAa9EpqvIgfBpLcL0mh79gXNRjnVjuUvzDoPeyDgObiuHS9uH86SH1MWRzYYV6
    w8SXya3lp2Z8/LEJrK9Cu0zpaGYEe0w7c+b0sa5neZv7jHJFio0XDshSmcbZyeBCR0eIvB
    jmqG6Qs++w4ZXG4Zjbu0UOgtRKyNZiLdEV/IwFowQZSfatnFSDccgyo1ZK5j3l1I3KTQST
    u3JKNc3SFKMd0BSKwBJh/w
/mcsync/manifest/shop-xqurfezy/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODq/qG94EcY0fvY9fBoTgMW3ksa0dGh5LDtmzlOMsiOIKf
    SQ68xJkQ4gR7qdugWMlhyxxubvaefY1vuzwcl11tGC8gMqnUvEdDvaL+c2pG1fxDKez3tr
    ynKeojJDlm8/XciRIqs4ws5Oqs8qrEYW6oSYPuBLzSoJyB7zGKUXoCKr0USZP4ljEOABSl
    EksfrT3aiTAuSGBdILBGSc4CwGqKBs2gjdGgg=
/mcsync/manifest/shop-xqurfezy/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODq4l9xO6z3PrPxz/gIusxC0mGIBFFBQ+p/0I4PPjxt1Yk
    eX4LNERQkpgPvAWmBj41Txx0PY8xWOq0T3RGqcNummsT7h4pPRdfpCP9w4v0DDyLX6QFS3
    YJk7Mb8QM8tqxrLGfR9+aDEsBZ0v+pjRj8uY7Y4E0lNjKGDZ9FaLCDX2mdxN2LPv1CTDpw
    VFZ9pOKooobLs/BVz3jHOb
/mcsync/manifest/suite-s5wup6ie/5ad7298472511109af572f3585d30b58d20cdbe7: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpVJGg9mcfi1N5sVA4rbUu8WEj1zYasdNttF63EZ0e3el
    3oa8gxczLe5HZtnvYCZtwMyBTUOLPRlPEjKsBzjbnubxtIPQUPKOiqcjY4yfaGzkFJBsN+
    kUvyCfTahlMUVZq2K9hb0JnPfRYH4l7V3C16p3m/uozecISDBzGKqw==
/mcsync/manifest/suite-s5wup6ie/349b1e978e77d56a39f63146991691eba9dafd3d: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODorfGo/bhz4IWRiAKI8Qyoub7XFgMY2duxKxtGlBX4bgT
    8r5NEPAZS4b/qqisjmwC3AoQpPnFPzExIfD2D9l1IIKJTYmxOdDe6ql5YSfPmt2lRXrG/r
    ZVHeBAw3HDKCRYadXOYx1XcePn9bdR3yvyKpNXrLgyW4/ZJ6IkZL/A==
/mcsync/manifest/suite-s5wup6ie/362b73bfac34c75b773630bbff0e6da8e503ee98: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODp6ydeSG9omY9Fn8KadpSTwbiRYzZsoSNN4muEvOBwyuU
    EcXWKzhweLME8GnRNJa3DjD3UaAsYp48EdnzmrZCd3GAKjf540TglWcvcAHtegWi8JpVX1
    JF77yZU5sKqHbWtuusd7dMuhEheBX7LqEGZ5xrYyhOCqO/j1yiSZVw==
/mcsync/manifest/suite-s5wup6ie/blob/0da30c8af495a7baeae961292f474cbf07db281d5169400485dd98d8caec8036: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpsXh4kLy2bJ8gVAvO9Ib6vg4DA3ru7O26KIv7GHJyeQm
    1eVxfRK5dckjf+mpgltMl58CQTzmz3UFZh8fNjkzvva4F4T1m14HhkNErBvCI/OJdgWcPO
    bGCzcQ0uY+g/zOwn2Xk7ALN/ksHpD3tghfeX7UH4CRwXq5JjsjhVQU13dOhJDLfHP933Bz
    7RAdCXHFdvF1VPsMJb+6zxruXkzKDisSV70381UuJEaQtVhmJpCWyJp7VT590yknxwHcQI
    3XJczx/srkwRG7dRslvops6GE83GPPwqIMeI1myErrxefPMOoLG9ZTcufk1QxX8iSDOmgp
    8lsOc3eUGBqUFiPZ8est4DucLJT09sNYnA6U8BG5/edlTBwlzHAXpoYhLhKjypg0Zpvbzs
    Zqv3s0rmffR2LP/9RHCt4Lq6/NuWN87wdACLIUfvu4d4odwEaP/vfQ37+zvUFRpnHzvojC
    o8V+SNFF3LIR8l8OP8tMiB+ba1pthcLVilqfOagCOcA407WSqzCXEhcyPMcMfvWdj6OMKy
    Z9+IaDsG3CtRf3KgLgODeiydScEL6fhnThBNEWIJYVIVbiheXvypuZNSedyE6jgUC/Dtf2
    DIX51lt4pyhww8cXsmupmrw9gBNAvWs2Gq8+7/gJQEaNgb4s8CCKWFanUPSPlTPPRazQNm
    beSt4l5tWdk1z9M=
/mcsync/manifest/suite-s5wup6ie/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoeVtvW3FLamVL2NgdCU96z5EBZEI5mbLx/6YXmcC35Hp
    ysiXmHqB6fA9C49C1hIzi6xVH6YwdtKJgihyHvUVkLdx6fRojeqplpkNUKCxn/7Lqf/USm
    7hUIa2dXDcjryjV8o2OpbQupPuEjQ/qihNG7Fakld+wuORa9rSBoopXZejeC/WQQouXVO3
    xavDEQqRSxejBfPM//RvffML+RyLC6R1gZQDMBwOnETZvAUVQp8GIYnbPqDDz4ywSawYCY
    NYmaeIHnYZoFw8kdh40kdUIYXrlMONDX0s1jhjkUT5rDnum0U4hxJ6gsPJMMIm2Cf0KigG
    8FeZQF5f4BwNrsk/plVMJDrtVN44A+MLLK55dsirRvC+gld/LzT0ek3Mc/ffpH+epjA7XZ
    Fmwv/ii4bjqre0zsTss=
/mcsync/manifest/suite-s5wup6ie/blob/5b18deff4513cd7b8a8dde65e2e77ed297d2d9b64d0930d21e8e2aebd3300b62: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODp+0sJm8mmrkySEjAy/99KHy1ey7PACXe6SgsFEDqhyMb
    Hn8LdHRTTlz1H7SXD3lxDYvW9SMlty9FDCrJYsCkmVoHZ5ZLyEqzGk6NohbCkbhTWIE/oP
    LgTKxL2l8FuQIiTYwfpMO3gEk6NRwD7MoWpYSfBq3qORA9ndPaC+n3Ke3qUTCjYOLmwu2s
    tA+CeoQ8nuJGLnr1MI0BVMA1kOIvRjjROWXmTmHf2Nee+w8jQjaZBj/CjO8N4b6eepwjfT
    pIrTEoA9/LpA3c0wCJpxawCDeaRNs5diquVsckGWEF89FTgG52SoFKKM3g+1GAKE7zefRe
    IxZO/PAcdVykBOV1GcjRiPYIG2xt15Xbka45QnSFk8raKY+kHqSfCRFdIOlEZaAaSfaVkj
    BDiU+hmVK2bRIQ0xPmRiDbVdBGhNswEBLaUxGdYQbyBmccuX2xk=
/mcsync/manifest/suite-s5wup6ie/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODqrD9nvI2oR6zDHp+qk7z24nSHPdfj29tIfBj0EzsERcu
    f4HcsominOJ2EorHIWDLCkOZdezlTx/400S0VrWgXns2sfm7PZK0CCUtDeyDB+j/sLs7vF
    adhDNc3DCHRj9aU4J0YwWAkImWkUePzkxNKgRr4W+7nQ+44qZx+38+EbS4t0dyS2D/U3JY
    IIDFFzMYoNadC2rPV+8x3oTPUx7BJ1lUn7FeiSz8pE7jxUC43m80xpr2SflRW4As2MCy8n
    txtc6/eB+qfB5aoeN0xKUGnGPdRDd6jy/OtJA8bIU2mhiSlytsGfyzFmCRaDHJhF5AzCU1
    YRmi5JfAO2Lwcr5Y9hC5KbQg83x6BMG7v/EC2vUabl8+FWiC8jE87UVt34mIjE5fj6pUWz
    NNuwsyOLPtqej2xqH2xvvBLXSR+aIs+kNfAEu0Mbn/lDtmFSEXKZvZAC3+7+EdsT1IFmVH
    JFMj1vv/OaDoI0vCm1aB6FY4X5nsZ8Ri7TXlLg01h3GG8VUE7zXnDdjXyAltNV33El4eTm
    5jbeedAjBpmGiOSzvpc1Aaokk3okI4HLSJ4c/+0gf1Ehl9onDSKwuX8JvhW34lhcKftt92
    2N0DvDOTT/ZKBU20+dn07mTqfeBFCKOLerk4S5JmK/PBXtRU3kKaAjxtlOYlhaoIDJVBkO
    tTwt67AW3J+H271i
/mcsync/manifest/suite-s5wup6ie/blob/38e6518fea0fd66d67b71bc4ddff14f36415ff11c1be7f81e72db31aa6d18aa9: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoOH0lEJ+oufOeD6GA8DFXBiE57fhAntkGFoZnsK3wXd3
    YC9HpJJgtFRjU9TBaA1x1I9DrjnHgocXkckWJWy244RoBNpHcEoxXUEIO4+g4CJrZqTCq+
    lw==
/mcsync/manifest/suite-s5wup6ie/blob/764eb83c09e332a1f2854fb488bc41929368441270204b155a6990c08821f396: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoPATrUUszuidkIw90Hi8pzFmOmhUdMGHBCuH5R/0qIv6
    J7yFY/jFxKvHLRU4LTlq9y932f6SeoqU4o7KwTxpsBxRExD10TFSnUO4Me3dNzEPmtpsxO
    KjsPrGi4yGz7YB/+Y4k8xbt6zBVvXVv7/dZCWfE2mwIOpFgoKcNpvAvL/nlru9Era8nNyN
    4NNaOo2fPxkuO5d0NArtcY59G2UxmuMDl5/RrCfgbCmGvwyq7FZ6Vm9hJxC1K2cVYw8KEJ
    o4OAxIjsfiaNXacTLGWAr487s1JYlWDwpeV6+g8ZISDbt84s2LocyCfhfXnP/qS8UPiHvX
    pEUwI=
/mcsync/manifest/suite-s5wup6ie/blob/788c27c3726661566ce885d0e3d8e9dd04047775abdcae0e2540f41a9fb05932: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoOdUsXHomuhPQDQ4lVGjhTKe5xkh69fUuvKWLc76vuhN
    0khzbR5dmnpaPSXawWUm9KfJXk27wAw9UeHBsqRtsIIyvNqxyJyQMSWCwJ2xXS1KYcFSBS
    Nh7VaIiCJq5maXmisUqIWCeLB2LSszYdiqtLz0uUGZ+AXEk3Uc1tn4M69Q7zA0S8WWLVtA
    B/NpzPyNJT+CNQPfZu702zmExkjMmDLaUOrfDJmSp/hlrLqbYklenHOOsxh1vw5bz7DTxo
    xhoJNZuU711zjzBlGdxx5WzaTiqvI7FnONg5T+qDUkhlySQrCfXhW1+Uxf3ApgV6VBIPad
    /1s0V60d00AHDfgHFnY6dxjbbpVZIS9wyArgxAFidcJrwOPeapY6xexK7n+MUJc9rYh9tf
    zolo3J2I5ITSw3YeSiVG7a2gs62fE1YmTRcDub8RbcqhrDmWYLNB1mWKWG/kJbFzzjwUx2
    vYuz/7ylLuVaygDgXLwoijFrdPl9LnS3BSBMZUwNQDIVvnUJEokegD+El4lFJ5rCByes76
    oTfgDX6ARas6na2ER2sgZ8LnlvX+jUrQRZ50yGU3ydJWYG3nVGmAnydmlKyybC6nYLBo
/mcsync/manifest/suite-s5wup6ie/blob/940b29d798c1a215dd2be052516fb60d5b567153a2abf45b185dc3f56b0d2a97: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODr7XQXfDovvLibjKwqRJa3zz+h7YAq4g0bhwfcOcEM81A
    qKUNqKd0l5ltA5lR0NNnGMPf+DrunRyV9jYSQOWoA/Wf2IrXhItLxe3CZQRO32pf70TJca
    G97bNTaWmY07fsNolfh8l6SecNNDwHM8leAUn9yzFMXDkPMtdYXIB0IWHjK0RmyKIsyjhg
    ==
/mcsync/manifest/suite-s5wup6ie/blob/5149cb850e788d725f759d81b46b5d317a4b75650d82792d6f300ba592c17f41: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpxxJJuorW8S9MpXin1xvkVFI72KCYo0BqOIRwbQctqqI
    XsVmAyOSlGpQZa3XI2PNaiA5nb5nR591h7ggD0O9FnpsnuftPZ2J7Q4DqpVlhRq1ox+v9x
    5ZGWzc1GoCbJOi32JloLsUkMVGiEf2VeH5MVRzZV2wpJLnOBpSK7NcyeVEz37Iqk7i52xy
    2ySHqIi150kHftVYW0tUKGP1CGF/3VxM2fa0VkJxlarR2yQiYxsOGmIvaw9fiArAVicAfO
    wPlTYFa7SVJEehZisVPhsjPQHbOIKYaiyalQShwpQSEoJYHZV5q2mWXKRPkGKCQKI1SNlO
    LY3pIak06EnhB6yltQP68zzxsjDkWJhffTANlT52rUcS91gcg4LBkYo8pmE53Ug6+Dp+z8
    4HQmdLjP3XzZLIqStQ==
/mcsync/manifest/suite-s5wup6ie/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpfEYrB7FTOgIKsU96q9PBcjtf1OozkHW6pdAcCAfMnZA
    qWsqmH9VN4HjWFuVUt7eHHDqcXURFVekYusc5Ty5N45DqblxTDW+FqJIr3J+shsVC1YKg9
    JG8N3LuXeW/93DX/Av2U7DwlaE46kPZkMADQ1TU3IL+t/iyPFwmBlintH2SVLh8w02nP6+
    sEXET6oz1qo00cVA7K8Dn57+EOCubMd6yUOOoHso9vlz6VXnJvdOJOqRJZrqJyPYwe6Dl1
    fcCybsRTYbMFbpQnX0rYNvj8H7RZXpSQE0yx/TDrFDE4VJdijsFFkio/EZnS/ampgz2rs+
    774w==
/mcsync/manifest/suite-s5wup6ie/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODqxg9HiCKEm8sPQlUO0KkyXdbyrxcIsZFi1U4rDuDuMrN
    6w10w7W4RxCVub3sdrmaVDQHDXoNo6+Kq07Ga++P2cU/sMkRWehmWdk8gwMSLlZwdzqcfL
    sdpT1JlDbuiPuJ66bGwni/OCX65yxe1V+MwXnWqoEF/7E+MViCxcaeQcTbYuPyYBO702Zs
    3JUbkazY27zaVV1xGe6ZQZQfnQi9+Wl1IHRIH0DG64w/4bnsW4qfVZwou9zuerGTbSaQOF
    xa7h43ngNuNTxEo5+kXMBIppvUz8mMVXDzZz1Zk6sC5+ZwFCKkG6Co8E/XXmDTrlxMRtdb
    7om8uDnH+3wJwamZq58gLfPefq2RkXq24nxDsO8XohDv2YoSZpauJYuJjiWY+Xuz5WfPdd
    bsr5HSWcJzlVXBypHbsC/Z5kwsosXkAwnj0IVIrUOiHMJitlh+VONK6wpy5wAlOI+KZtLU
    b3QCP96yffml4VQIHlP+uqc8jY5js33TovgDvDi9Jt6IKagOK3kwEgYsQbcPzHuu5IiamP
    An8J1JyTt/uAv8gqD6ODzZ5YUfKkBLKy3Jse/f9TwF0hsQ3XvQ==
/mcsync/manifest/suite-s5wup6ie/blob/bd0488f97bbe9290ae545e5ea75572a04ea74d38b015bf2501ab333595bd9085: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODp7SRmsX7qbBPymioWGnf4o7UAzgDfsMzy/xekPNSg+pQ
    syi3hHfKupD6wuQdN/OVIs3oZiIDy9x3uo8PWE5m5CgqV75HTGdpWdvUVbWM2lvhZEApOS
    1AST2L45vFsbQ92d3Ifp5P0sPyO9aPHQGO+73whHKeHOh8HgofGPYmKD2xDxmZ7M/dOm6l
    A5
/mcsync/manifest/suite-s5wup6ie/blob/eecc276f18c716b91668bc8474bc7b7eaf02bbd2242ef1218f9636737f6177d7: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODrO3qP5eIpYiJlz2f/e6/Y+Vh5LbAseB7mmfYyzd3OLV4
    QUppGvNmyA2/6SKZiFpESNQoDrkd88A+8Y/dDrJP5lWDGqgVNT4uIXkSc3yiyt8lNZch6E
    tmPGp/bhSNQMjFhiJ0qQ/FF2F8z+3kysWOqY7d1MnmghI7OkFMC3SIMiZQUkL8Ergvf8P5
    EWbNX/7sHgnb0=
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-37eflnyu: '"plain-37eflnyu"'
/mcsync/member/plain-hitsnzrj: '"plain-37eflnyu"'
/mcsync/member/shop-34sulihn: '"shop-xqurfezy"'
/mcsync/member/shop-xqurfezy: '"shop-xqurfezy"'
/mcsync/member/suite-dcsxqxd6: '"suite-s5wup6ie"'
/mcsync/member/suite-s5wup6ie: '"suite-s5wup6ie"'
/mcsync/name/plain: '"plain-37eflnyu"'
/mcsync/name/shop: '"shop-xqurfezy"'
/mcsync/name/suite: '"suite-s5wup6ie"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-37eflnyu/request: "true"
/mcsync/observe/shop-xqurfezy/request: "true"
/mcsync/observe/suite-s5wup6ie/request: "true"
/mcsync/plan/plain-37eflnyu/plain/c1/: '{"All":"1168f3d7518d27230cf0454e2f9be30d0f1a752c","Source":"a53290862412400a4cf51ce6b9876f484c9bc58c","Held":"plain-hitsnzrj","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Settled":true,"Execution":1798223131907111}'
/mcsync/plan/plain-37eflnyu/plain/c1/001798223131765543: '{"Number":1798223131765543,"Plan":"deploy","Branch":"e057a343f12eaf63f2311f224dba14def5d0156a","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:31.773182037Z","Ended":"2026-12-25T18:25:31.796330618Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-37eflnyu/plain/c1/001798223131907111: '{"Number":1798223131907111,"Plan":"deploy","Branch":"b9ca4a8fc1626fe957ea37133b9a7625800333a1","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:31.913212884Z","Ended":"2026-12-25T18:25:31.927552434Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-xqurfezy/shop/c1/: '{"All":"0632471ad36ae8a0e77e52632c996ce15f102972","Source":"400e93594320b9e7d63320e1e4f9ea8b78c3d8c3","Held":"shop-34sulihn","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Settled":true,"Execution":1798223131595231}'
/mcsync/plan/shop-xqurfezy/shop/c1/001798223131138646: '{"Number":1798223131138646,"Plan":"deploy","Branch":"15acbcd723a004743b8c347aa47a345ac0cf165e","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:31.184438386Z","Ended":"2026-12-25T18:25:31.232820296Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-xqurfezy/shop/c1/001798223131595231: '{"Number":1798223131595231,"Plan":"deploy","Branch":"4f860b4a8ab9b90f191a583a1471d7e71604d62a","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:31.604741Z","Ended":"2026-12-25T18:25:31.65432136Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-s5wup6ie/: "22"
/mcsync/plan/suite-s5wup6ie/db/c1/: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODpB+760xdOepVmF5w2MDsl4No2ZEkfJUHkdJhJdqWpdKF
    H5SXlv3cy+L0PsguGMnzTJr9gLGrpuOldUwUnb2aEe8+bNg8jAUNAFCvwBmaiCGtzdHD34
    kMOU00BCIHG0DrQoT3qXj8jOhtXlIhemHRrYk8S0HqzsOgyQ2Fl0CZc2i8IcuMfHFI604R
    aRrK3QccX5JMEN1ViExCD2RwgC/ilqbK0DgK/Zy1QlA/B3jvukMFe8HKpgsDsiVS6U0324
    ubwaOW0u6l1tZYOah1lG7TYfzk+Dqk4uvcz2F5K0tNLs5XaSwVhvuRlftFIepBfthTGJL3
    qgcLccmRoOnEgSokzxsy7/PKR7uI0t80X74Lz8E3frsvTMQbJEFdauWQIk9dTeit3cDjf+
    l3iLafdNwHrMhOuEjZ3zs6WGtXdxWlSmEIojGRQvYlW0phZ/06RQOuAcQpLoZ6BsUOr0Rm
    q6FyuUycWoY357R1ZRIK85kzvotfk=
/mcsync/plan/suite-s5wup6ie/db/c1/001798223132365965: '{"Number":1798223132365965,"Plan":"deploy","Branch":"7376b3603554a7f5151875612a1f4390bac052b0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:32.375387087Z","Ended":"2026-12-25T18:25:32.401339504Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-s5wup6ie/db/c1/001798223132636769: '{"Number":1798223132636769,"Plan":"deploy","Branch":"8c7c049fec0d665dcad03154c86718fad93985a3","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:32.642572792Z","Ended":"2026-12-25T18:25:32.650728121Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-s5wup6ie/web/c1/: !!binary |
    IXNlYWxlZDp2MTo4MmM0MmU0ODoHRwGLimiKLgyGrL9ppyRyXvDkDRCs/YhQE5LQGVMeoZ
    +4TrLVk80Mx3XaXY/G3cjnO9bZ+kY8msIYZzgNffiBvB4jvaWSGnnEp/rcXeKrLBkYziO+
    HIML0F/M8CdZs18kSVvRPlm9CgcVXEJZzlBII+nrCC17uIHVxS7xzQSkXQaBvkLfSb0QGf
    SNN5TSFe6uI8uBnQ/TOBEGww3Mae64IhAFp3RsOgu02YeJB9CNTqNNojCbzPy9aLikHdvP
    uSoZnRBDPs/6GXNJdOLhfrBdIvtuVdkRjzlLFSOFZCBSgHjjJOLp2fn5Gh+msKuKHhVYBW
    8eWa2Uf4gz45I3gGZN4b28ua8gkA9pANXBujV85VGXkwwJa98TIyRpfiM46G1fKFDhLL5I
    yxcgXs+YvPU4gTp/TKaDYDAKYO4=
/mcsync/plan/suite-s5wup6ie/web/c1/001798223132365965: '{"Number":1798223132365965,"Plan":"deploy","Branch":"5860ad4ef6494fd61a6c2e4de41f011d1134772b","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:32.419732934Z","Ended":"2026-12-25T18:25:32.444310052Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-s5wup6ie/web/c1/001798223132636769: '{"Number":1798223132636769,"Plan":"deploy","Branch":"a4be012adce980310c9cdb0369a94bbd0cef9729","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-25T18:25:32.656986672Z","Ended":"2026-12-25T18:25:32.676424067Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/retired/8fb05634: "true"
/mcsync/revision/plain-37eflnyu/0000000001: '{"Number":1,"Context":"plain-37eflnyu","Created":"2026-12-25T18:25:31.750882819Z","Digest":"f4b6435bf8e6bf93935261753f6d94f24a19cbe6","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-xqurfezy/0000000001: '{"Number":1,"Context":"shop-xqurfezy","Created":"2026-12-25T18:25:31.114029713Z","Digest":"98af352888f1ae1af9e4ce6cf80e265f9a8b1303","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-s5wup6ie/0000000001: '{"Number":1,"Context":"suite-s5wup6ie","Created":"2026-12-25T18:25:32.349910507Z","Digest":"f28ef890128e55da84d8dd85c404f367dc457d48","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/unused/plain-37eflnyu/a6bf5ec2ae2d38b250a44cf8d8bb4330f50b06d3: "1"
/mcsync/unused/plain-37eflnyu/blob/1ad050adba8878e35a6e4908358c631c595665a48cfec9dd6e6d91f3421a0c76: "1"
/mcsync/unused/plain-37eflnyu/blob/743c2351638ae356d484a23aa749e3b0fc66e08288c12def4eff329f1e7b1567: "1"
/mcsync/unused/plain-37eflnyu/blob/d59b91c39fc60d5edfcb970b048ff87a3d02c94c4dfdb968bc028bd4e3408eca: "1"
/mcsync/unused/plain-37eflnyu/blob/ecae60f63b21f2512df02271e14e260e6226e3627dee6ad6f3078909106ee2f9: "1"
/mcsync/unused/shop-xqurfezy/499cfa9124410c5c9f3cdac9cc35e21156ae94f3: "1"
/mcsync/unused/shop-xqurfezy/9171272552ac98682dd04d2b694a22b244e8c785: "1"
/mcsync/unused/shop-xqurfezy/blob/24d38dd1f2a22a43a53a34374115f5be16ee45ca354188ed32f2153438748f57: "1"
/mcsync/unused/shop-xqurfezy/blob/b8f9b23e4660b6e71fd100c5ff2d6a6a3b27ae4f9881fd460b0e44e0535d9e17: "1"
/mcsync/unused/shop-xqurfezy/blob/dae3e44d4deb8e74f7bfc58b4c4508a26f7f96c8234090eace6f959120d294d6: "1"
/mcsync/unused/shop-xqurfezy/blob/e81628f83d24b866daa87cc70115ab1e91dae582e8d08108ef334fb6aa71de7e: "1"
/mcsync/unused/shop-xqurfezy/blob/f7653273f07d3bb2b7037f29b082b594c69433d797fa32ca91a82f6c7453623c: "1"
/mcsync/unused/suite-s5wup6ie/362b73bfac34c75b773630bbff0e6da8e503ee98: "1"
/mcsync/unused/suite-s5wup6ie/blob/4cfb087fb2f05e9ecaab452d9a7eedc395139bbc29adb37214bfd73d451babe9: "1"
/mcsync/unused/suite-s5wup6ie/blob/7ef14fa4c54aec7dadb5835db2ed2e0ca10acc2f5e7e8e8e58e4af170710e4db: "1"
/mcsync/unused/suite-s5wup6ie/blob/9485f9866d717b686d64f5a0993cbce631563241879ac69cb7317d04cf7fa792: "1"
/mcsync/unused/suite-s5wup6ie/blob/215353b012e63d7114a9dca6007eec6b55d31213e5b975c7e39be1950ed587bc: "1"

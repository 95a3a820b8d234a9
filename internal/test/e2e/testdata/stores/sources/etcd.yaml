/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.475325132Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.475325132Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2027-01-01T05:03:50Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"933478ae-0efb-4228-a287-23e134d4af6e\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.475325132Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.475325132Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/followed-p3dkiu7m/: '"followed-p3dkiu7m"'
/context/followed-p3dkiu7m/app/followed/: '"followed"'
/context/followed-p3dkiu7m/app/followed/cluster/c1/: '"c1"'
/context/followed-p3dkiu7m/app/followed/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13346255Z","Counts":{"Ready":1}}'
/context/followed-p3dkiu7m/app/followed/cluster/c1/resource/followed+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/followed-p3dkiu7m/2f899424a00347c8d8546d00d52bfa04"}'
/context/followed-p3dkiu7m/app/followed/cluster/c1/resource/followed+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13346255Z"}'
/context/followed-p3dkiu7m/app/followed/cluster/c1/resource/followed+ConfigMap/status/: '{"Status":"Applied"}'
/context/followed-p3dkiu7m/app/followed/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"followed+ConfigMap\"]}"'
/context/followed-p3dkiu7m/app/followed/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/followed-p3dkiu7m/app/followed/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13346255Z","Counts":{"Ready":1}}'
/context/followed-p3dkiu7m/app/followed/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/followed-p3dkiu7m/app/instruction/dependency/: '"{\"appdependency\":{\"followed\":\"go\"}}"'
/context/followed-p3dkiu7m/app/instruction/order/: '"{\"apporder\":[\"followed\"]}"'
/context/followed-p3dkiu7m/appindex/followed/: "true"
/context/followed-p3dkiu7m/clusterindex/followed/cluster/c1/: "true"
/context/followed-p3dkiu7m/good/: "true"
/context/followed-p3dkiu7m/indexed/: "true"
/context/followed-p3dkiu7m/meta/: '{"Project":"","CompositeApp":"followed","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/followed-p3dkiu7m/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13346255Z","Counts":{"Ready":1},"Run":1}'
/context/followed-p3dkiu7m/script/: '{"Script":"2545e89f1eff80b67167ece2a718517b","Bundle":"c0601b7afafeb7622d54d30530d169fe","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de","Outline":"6ef4e01b1bfda6e30f6d4301bfb5c4b1"}'
/context/followed-p3dkiu7m/script/followed/c1/: '{"Branch":"10fb79a322a3abba787b4c555ae9ceae"}'
/context/followed-p3dkiu7m/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/followed-p3dkiu7m/stopflag/: "false"
/context/linked-fvlix5ll/: '"linked-fvlix5ll"'
/context/linked-fvlix5ll/app/giver/: '"giver"'
/context/linked-fvlix5ll/app/giver/cluster/c1/: '"c1"'
/context/linked-fvlix5ll/app/giver/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z","Counts":{"Ready":1}}'
/context/linked-fvlix5ll/app/giver/cluster/c1/resource/giver+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/linked-fvlix5ll/ddb9b502bf6b73199034a9c138c51dd8"}'
/context/linked-fvlix5ll/app/giver/cluster/c1/resource/giver+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z"}'
/context/linked-fvlix5ll/app/giver/cluster/c1/resource/giver+ConfigMap/status/: '{"Status":"Applied"}'
/context/linked-fvlix5ll/app/giver/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"giver+ConfigMap\"]}"'
/context/linked-fvlix5ll/app/giver/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-fvlix5ll/app/giver/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z","Counts":{"Ready":1}}'
/context/linked-fvlix5ll/app/giver/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-fvlix5ll/app/instruction/dependency/: '"{\"appdependency\":{\"giver\":\"go\",\"taker\":\"go\"}}"'
/context/linked-fvlix5ll/app/instruction/order/: '"{\"apporder\":[\"giver\",\"taker\"]}"'
/context/linked-fvlix5ll/app/taker/: '"taker"'
/context/linked-fvlix5ll/app/taker/cluster/c1/: '"c1"'
/context/linked-fvlix5ll/app/taker/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z","Counts":{"Ready":1}}'
/context/linked-fvlix5ll/app/taker/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"taker+ConfigMap\"]}"'
/context/linked-fvlix5ll/app/taker/cluster/c1/resource/taker+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/linked-fvlix5ll/542fa2688f29a5778758b71a8d149d4b"}'
/context/linked-fvlix5ll/app/taker/cluster/c1/resource/taker+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z"}'
/context/linked-fvlix5ll/app/taker/cluster/c1/resource/taker+ConfigMap/status/: '{"Status":"Applied"}'
/context/linked-fvlix5ll/app/taker/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-fvlix5ll/app/taker/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z","Counts":{"Ready":1}}'
/context/linked-fvlix5ll/app/taker/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-fvlix5ll/appindex/giver/: "true"
/context/linked-fvlix5ll/appindex/taker/: "true"
/context/linked-fvlix5ll/clusterindex/giver/cluster/c1/: "true"
/context/linked-fvlix5ll/clusterindex/taker/cluster/c1/: "true"
/context/linked-fvlix5ll/good/: "true"
/context/linked-fvlix5ll/indexed/: "true"
/context/linked-fvlix5ll/meta/: '{"Project":"","CompositeApp":"linked","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/linked-fvlix5ll/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.134013426Z","Counts":{"Ready":2},"Run":1}'
/context/linked-fvlix5ll/script/: '{"Script":"2103223d67747ba6b6a1d56b27143c20","Bundle":"e09ae1ae21f7e30cc85451a0b2b0150f","Fleet":"925423d500e59ed00a4a660b586ea30c9bfd005e38e0b9de","Outline":"a0e05f32adef831567dcd6a5888cc3a5"}'
/context/linked-fvlix5ll/script/fleet: '"925423d500e59ed00a4a660b586ea30c9bfd005e38e0b9de"'
/context/linked-fvlix5ll/script/giver/c1/: '{"Branch":"40cc5f64abd528bda3220928e2db6e59"}'
/context/linked-fvlix5ll/script/taker/c1/: '{"Branch":"12a2d977e22922a1208c27eb288d33d5"}'
/context/linked-fvlix5ll/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/linked-fvlix5ll/stopflag/: "false"
/context/plain-637bztjg/: '"plain-637bztjg"'
/context/plain-637bztjg/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-637bztjg/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-637bztjg/app/plain/: '"plain"'
/context/plain-637bztjg/app/plain/cluster/c1/: '"c1"'
/context/plain-637bztjg/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13350722Z","Counts":{"Ready":1}}'
/context/plain-637bztjg/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-637bztjg/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-dcxm5d76/7a166a19fdd8fc31a9eaab7c43f38c89"}'
/context/plain-637bztjg/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13350722Z"}'
/context/plain-637bztjg/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-637bztjg/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-637bztjg/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13350722Z","Counts":{"Ready":1}}'
/context/plain-637bztjg/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-637bztjg/appindex/plain/: "true"
/context/plain-637bztjg/clusterindex/plain/cluster/c1/: "true"
/context/plain-637bztjg/good/: "true"
/context/plain-637bztjg/indexed/: "true"
/context/plain-637bztjg/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-637bztjg/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.13350722Z","Counts":{"Ready":1},"Run":2}'
/context/plain-637bztjg/script/: '{"Script":"13256f18478dabdd9c7491c7904be09e","Bundle":"e2da6e280270deb4a80ecb10cfefe555","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"33ebbef0dbc4569e45f6f5c3b516042a"}'
/context/plain-637bztjg/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/plain-637bztjg/script/plain/c1/: '{"Branch":"21de05fdbe435c4b163ce71b99f857e8"}'
/context/plain-637bztjg/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-637bztjg/stopflag/: "false"
/context/plain-dcxm5d76/: '"plain-dcxm5d76"'
/context/plain-dcxm5d76/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-dcxm5d76/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-dcxm5d76/app/plain/: '"plain"'
/context/plain-dcxm5d76/app/plain/cluster/c1/: '"c1"'
/context/plain-dcxm5d76/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-dcxm5d76/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-dcxm5d76/472d2d0e57e19d1aa4383278892b2ce0"}'
/context/plain-dcxm5d76/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-dcxm5d76/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-dcxm5d76/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-dcxm5d76/appindex/plain/: "true"
/context/plain-dcxm5d76/clusterindex/plain/cluster/c1/: "true"
/context/plain-dcxm5d76/good/: "true"
/context/plain-dcxm5d76/indexed/: "true"
/context/plain-dcxm5d76/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-dcxm5d76/script/: '{"Script":"7a7cf8d0a9c39366c4bf7a15a88ad2e5","Bundle":"18ffa39381549397a026b530be8ecf66","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"33ebbef0dbc4569e45f6f5c3b516042a"}'
/context/plain-dcxm5d76/script/plain/c1/: '{"Branch":"344d4cbc525e77119a063d2a8d296a66"}'
/context/plain-dcxm5d76/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/plain-dcxm5d76/stopflag/: "false"
/context/shop-6h2thatp/: '"shop-6h2thatp"'
/context/shop-6h2thatp/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-6h2thatp/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-6h2thatp/app/shop/: '"shop"'
/context/shop-6h2thatp/app/shop/cluster/c1/: '"c1"'
/context/shop-6h2thatp/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-6h2thatp/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-6h2thatp/6e7f2b4fe983e6295b6c9c8eb71c24d3"}'
/context/shop-6h2thatp/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-6h2thatp/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-6h2thatp/534ac8cc7f6e9ee54538810deb8a242f"}'
/context/shop-6h2thatp/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-6h2thatp/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-6h2thatp/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-6h2thatp/appindex/shop/: "true"
/context/shop-6h2thatp/clusterindex/shop/cluster/c1/: "true"
/context/shop-6h2thatp/good/: "true"
/context/shop-6h2thatp/indexed/: "true"
/context/shop-6h2thatp/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-6h2thatp/script/: '{"Script":"84f75c6817f09490747b15334db57f80","Bundle":"8939a27c850b1a7b0c540c143baeaaed","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"fe2e3b5e7d1f4f5f209eb94ebac1ac5c"}'
/context/shop-6h2thatp/script/shop/c1/: '{"Branch":"5407c5e20e1498147cf7b723f17e2acd"}'
/context/shop-6h2thatp/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/shop-6h2thatp/stopflag/: "false"
/context/shop-fz6fyoa2/: '"shop-fz6fyoa2"'
/context/shop-fz6fyoa2/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-fz6fyoa2/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-fz6fyoa2/app/shop/: '"shop"'
/context/shop-fz6fyoa2/app/shop/cluster/c1/: '"c1"'
/context/shop-fz6fyoa2/app/shop/cluster/c1/observed/: '{"Health":"Unknown","Reason":"Unreachable","Message":"shop on c1: Secret stored/shop: dial tcp 127.0.0.1:40411: connect: connection refused","Progress":0.5,"ChangeTime":"2027-01-01T05:03:50.133835621Z","LastSeenTime":"2027-01-01T05:03:16.76390973Z","Counts":{"Ready":1,"Unknown":1}}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-6h2thatp/33c1b441972e5f603751fb0d3dafd948"}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133835621Z"}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-6h2thatp/e5c1a80398ed7eaef9491d9a6f917f58"}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Unknown","Reason":"Unreachable","Message":"Secret stored/shop: dial tcp 127.0.0.1:40411: connect: connection refused","Progress":0,"ChangeTime":"2027-01-01T05:03:19.795613916Z","LastSeenTime":"2027-01-01T05:03:16.76390973Z"}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-fz6fyoa2/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-fz6fyoa2/app/shop/observed/: '{"Health":"Unknown","Reason":"Unreachable","Message":"shop on c1: Secret stored/shop: dial tcp 127.0.0.1:40411: connect: connection refused","Progress":0.5,"ChangeTime":"2027-01-01T05:03:50.133835621Z","LastSeenTime":"2027-01-01T05:03:16.76390973Z","Counts":{"Ready":1,"Unknown":1}}'
/context/shop-fz6fyoa2/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-fz6fyoa2/appindex/shop/: "true"
/context/shop-fz6fyoa2/clusterindex/shop/cluster/c1/: "true"
/context/shop-fz6fyoa2/good/: "true"
/context/shop-fz6fyoa2/indexed/: "true"
/context/shop-fz6fyoa2/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-fz6fyoa2/observed/: '{"Health":"Unknown","Reason":"Unreachable","Message":"shop on c1: Secret stored/shop: dial tcp 127.0.0.1:40411: connect: connection refused","Progress":0.5,"ChangeTime":"2027-01-01T05:03:50.133835621Z","LastSeenTime":"2027-01-01T05:03:16.76390973Z","Counts":{"Ready":1,"Unknown":1},"Run":2}'
/context/shop-fz6fyoa2/script/: '{"Script":"33795eec2379b8899700f053f7359304","Bundle":"d9988a1676b159dd21cf6d77099d3169","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"fe2e3b5e7d1f4f5f209eb94ebac1ac5c"}'
/context/shop-fz6fyoa2/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/shop-fz6fyoa2/script/shop/c1/: '{"Branch":"74ffc02c95f8fcf15ec4fd5ce7271e4c"}'
/context/shop-fz6fyoa2/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-fz6fyoa2/stopflag/: "false"
/context/suite-6ypjelps/: '"suite-6ypjelps"'
/context/suite-6ypjelps/app/db/: '"db"'
/context/suite-6ypjelps/app/db/cluster/c1/: '"c1"'
/context/suite-6ypjelps/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-6ypjelps/a557ca6c0c00959c2c076a3732846d90"}'
/context/suite-6ypjelps/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-6ypjelps/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-6ypjelps/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-6ypjelps/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-6ypjelps/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-6ypjelps/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-6ypjelps/app/web/: '"web"'
/context/suite-6ypjelps/app/web/cluster/c1/: '"c1"'
/context/suite-6ypjelps/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-6ypjelps/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-6ypjelps/082b44f96ac2f36960f1bf983148ec70"}'
/context/suite-6ypjelps/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-6ypjelps/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-6ypjelps/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-6ypjelps/appindex/db/: "true"
/context/suite-6ypjelps/appindex/web/: "true"
/context/suite-6ypjelps/clusterindex/db/cluster/c1/: "true"
/context/suite-6ypjelps/clusterindex/web/cluster/c1/: "true"
/context/suite-6ypjelps/good/: "true"
/context/suite-6ypjelps/indexed/: "true"
/context/suite-6ypjelps/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-6ypjelps/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-6ypjelps/script/: '{"Script":"bbe3d0638d875a1efe4d16ac38109ab0","Bundle":"5899ca5b31a0ed1c2b936e1eb0306800","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"426bf0c941d2c1770e47a1ddd1d44947"}'
/context/suite-6ypjelps/script/db/c1/: '{"Branch":"cd244d2b7c86fc7d142d47a1acf80413"}'
/context/suite-6ypjelps/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-6ypjelps/script/web/c1/: '{"Branch":"3bf5a7ff5fc37fc2a3b70a5d8a706f9b"}'
/context/suite-6ypjelps/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/suite-6ypjelps/stopflag/: "false"
/context/suite-x4vdyyff/: '"suite-x4vdyyff"'
/context/suite-x4vdyyff/app/db/: '"db"'
/context/suite-x4vdyyff/app/db/cluster/c1/: '"c1"'
/context/suite-x4vdyyff/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z","Counts":{"Ready":1}}'
/context/suite-x4vdyyff/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-6ypjelps/a557ca6c0c00959c2c076a3732846d90"}'
/context/suite-x4vdyyff/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z"}'
/context/suite-x4vdyyff/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-x4vdyyff/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-x4vdyyff/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-x4vdyyff/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z","Counts":{"Ready":1}}'
/context/suite-x4vdyyff/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-x4vdyyff/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-x4vdyyff/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-x4vdyyff/app/web/: '"web"'
/context/suite-x4vdyyff/app/web/cluster/c1/: '"c1"'
/context/suite-x4vdyyff/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z","Counts":{"Ready":1}}'
/context/suite-x4vdyyff/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-x4vdyyff/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-6ypjelps/40183375a5169f368a4c57d6924b038c"}'
/context/suite-x4vdyyff/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z"}'
/context/suite-x4vdyyff/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-x4vdyyff/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-x4vdyyff/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z","Counts":{"Ready":1}}'
/context/suite-x4vdyyff/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-x4vdyyff/appindex/db/: "true"
/context/suite-x4vdyyff/appindex/web/: "true"
/context/suite-x4vdyyff/clusterindex/db/cluster/c1/: "true"
/context/suite-x4vdyyff/clusterindex/web/cluster/c1/: "true"
/context/suite-x4vdyyff/good/: "true"
/context/suite-x4vdyyff/indexed/: "true"
/context/suite-x4vdyyff/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-x4vdyyff/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T05:03:50.133874354Z","Counts":{"Ready":2},"Run":2}'
/context/suite-x4vdyyff/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-x4vdyyff/script/: '{"Script":"114043a85cae517f033b82b7f7eec9e3","Bundle":"70830fa1a0dec552c20d564faa09c93d","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"426bf0c941d2c1770e47a1ddd1d44947"}'
/context/suite-x4vdyyff/script/db/c1/: '{"Branch":"857496812708357fe68897f3975f6f4b"}'
/context/suite-x4vdyyff/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-x4vdyyff/script/web/c1/: '{"Branch":"f61ec816c2c831b442c3a291fccceea6"}'
/context/suite-x4vdyyff/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-x4vdyyff/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"5UKZRYHLUCIVFWMLA2XBUBGLK7","Host":"vm","Version":"(devel)","Token":63,"Seen":"2027-01-01T05:03:48Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"0470c872fb2273948a3dc671802a2a1e40aa09c30f14662049248bc82907f19e"}'
/mcsync/cluster/changed: paris
/mcsync/cluster/identity/c1: '{"ID":"04a6592c-a80d-4730-a050-b64db62ba10e"}'
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrq/SdrgSYNoMy00l9g55aEQki/W79lCwH0gR2ZTmxfgN
    HqpdcINTFnjPb8jnCUA8CjKOkqjrxK/9P4jNshyVe/gqklapjrRrh4haFnbB6ha2bB5F9D
    bLvMRgOqBvocypmA1tjTDG8H7NLDFbBEahtuqpZB/ml0pQGqXQHmhkA7fuTj4H8tv3EYSQ
    HQLTBhogsR8m7VlHgfBrWUVgG8LGsA6oO6WiPGcrhG1z8NOURkFBb6ZaSNms5PMHkdOfEV
    uUC3+5UyVVjPsZUBYn1OQCqyDQNxTU5aPWztndMMkLBsmz/CgMf83DyU8M1Uv+yt9p1yJ7
    noYL5oeOQB0FSOpgqhgFRuIYS2XNsyr2dCKpfrWfdPshnvdxj5gfJVFl5YvWWZ83ZPRzhn
    3i6RW7kG7qCysnwe6Fu1tTn2REO6ZIeMHVtcq1DNh49XI3j5TGxgGsxIlhQ5ncrCGm5fq/
    1BImD3OcVHZfBQM3eyjLKMPkf/MyA3T+0E8MKXYiHBcfGgK3g7wpqZTjLq6hep5zq9STI8
    r4NHFyqkYyI=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"},"Cordon":{"Reason":"new disks","Since":"2027-01-01T05:03:15.089557096Z"}}'
/mcsync/cluster/window/always: '{"Selector":"tier=core","Deny":["Mon-Sun"],"Zone":"Europe/Paris"}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/digestkey/0001: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjo/GpKAwE7JSEU8EGYM94z6RkrUczkYTAAKaYcyPZgVTO
    uzHMKmD6h0DplCq4jpl8P63MZwlpC6Fu4Hd2iJ8xeS3qcBsJ0XYU4=
/mcsync/event/4711/request/002: '{"Time":"2027-01-01T05:03:50.424223034Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2027-01-01T05:03:50.44119903Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/followed-p3dkiu7m/observed/001: '{"Time":"2027-01-01T05:03:19.795478533Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40411: connect: connection refused","Warning":true,"Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/followed-p3dkiu7m/observed/002: '{"Time":"2027-01-01T05:03:50.13346255Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/followed-p3dkiu7m/request/002: '{"Time":"2027-01-01T05:03:16.678533104Z","Reason":"Accepted","Message":"Install of revision 1, run 1, from commit 43871838","Revision":1,"Number":2}'
/mcsync/event/followed-p3dkiu7m/request/003: '{"Time":"2027-01-01T05:03:16.697740662Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/linked-fvlix5ll/observed/001: '{"Time":"2027-01-01T05:03:19.795086248Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40411: connect: connection refused","Warning":true,"Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/linked-fvlix5ll/observed/002: '{"Time":"2027-01-01T05:03:50.134013426Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/linked-fvlix5ll/request/002: '{"Time":"2027-01-01T05:03:15.581234066Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/linked-fvlix5ll/request/003: '{"Time":"2027-01-01T05:03:16.362201777Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/linked-fvlix5ll/warning/001: '{"Time":"2027-01-01T05:03:16.465973796Z","Reason":"ValueChanged","Message":"the stored secret linked-password has changed, so taker is to be updated on c1","Revision":1,"Path":{"App":"taker","Cluster":"","Resource":""},"Number":1,"Run":1}'
/mcsync/event/plain-dcxm5d76/observed/001: '{"Time":"2027-01-01T05:03:19.795491393Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40411: connect: connection refused","Warning":true,"Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/plain-dcxm5d76/observed/002: '{"Time":"2027-01-01T05:03:50.13350722Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/plain-dcxm5d76/request/002: '{"Time":"2027-01-01T05:03:14.730578448Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-dcxm5d76/request/003: '{"Time":"2027-01-01T05:03:14.75520414Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-dcxm5d76/request/004: '{"Time":"2027-01-01T05:03:14.791601182Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-dcxm5d76/request/005: '{"Time":"2027-01-01T05:03:14.821226002Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-6h2thatp/observed/001: '{"Time":"2027-01-01T05:03:19.795613916Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40411: connect: connection refused","Warning":true,"Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/shop-6h2thatp/observed/002: '{"Time":"2027-01-01T05:03:50.133835621Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/shop-6h2thatp/request/002: '{"Time":"2027-01-01T05:03:14.312263805Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-6h2thatp/request/003: '{"Time":"2027-01-01T05:03:14.36006924Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-6h2thatp/request/004: '{"Time":"2027-01-01T05:03:14.576934453Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-6h2thatp/request/005: '{"Time":"2027-01-01T05:03:14.616629884Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-6ypjelps/observed/001: '{"Time":"2027-01-01T05:03:19.795022253Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40411: connect: connection refused","Warning":true,"Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-6ypjelps/observed/002: '{"Time":"2027-01-01T05:03:50.133874354Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-6ypjelps/plan/001: '{"Time":"2027-01-01T05:03:15.203773889Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-6ypjelps/plan/002: '{"Time":"2027-01-01T05:03:15.205189463Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-6ypjelps/plan/003: '{"Time":"2027-01-01T05:03:15.209954347Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-6ypjelps/plan/004: '{"Time":"2027-01-01T05:03:15.209959685Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-6ypjelps/plan/005: '{"Time":"2027-01-01T05:03:15.229588982Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-6ypjelps/plan/006: '{"Time":"2027-01-01T05:03:15.229600389Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-6ypjelps/plan/007: '{"Time":"2027-01-01T05:03:15.235848764Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-6ypjelps/plan/008: '{"Time":"2027-01-01T05:03:15.235854603Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-6ypjelps/plan/009: '{"Time":"2027-01-01T05:03:15.235921162Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-6ypjelps/plan/010: '{"Time":"2027-01-01T05:03:15.235927572Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-6ypjelps/plan/011: '{"Time":"2027-01-01T05:03:15.236060891Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-6ypjelps/plan/012: '{"Time":"2027-01-01T05:03:15.371819172Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-6ypjelps/plan/013: '{"Time":"2027-01-01T05:03:15.373048748Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-6ypjelps/plan/014: '{"Time":"2027-01-01T05:03:15.376422019Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-6ypjelps/plan/015: '{"Time":"2027-01-01T05:03:15.376430061Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-6ypjelps/plan/016: '{"Time":"2027-01-01T05:03:15.401441624Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-6ypjelps/plan/017: '{"Time":"2027-01-01T05:03:15.401492059Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-6ypjelps/plan/018: '{"Time":"2027-01-01T05:03:15.406568124Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-6ypjelps/plan/019: '{"Time":"2027-01-01T05:03:15.40657209Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-6ypjelps/plan/020: '{"Time":"2027-01-01T05:03:15.406671268Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-6ypjelps/plan/021: '{"Time":"2027-01-01T05:03:15.406676646Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-6ypjelps/plan/022: '{"Time":"2027-01-01T05:03:15.406834842Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-6ypjelps/request/002: '{"Time":"2027-01-01T05:03:15.18516157Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-6ypjelps/request/003: '{"Time":"2027-01-01T05:03:15.236426757Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-6ypjelps/request/004: '{"Time":"2027-01-01T05:03:15.345342135Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-6ypjelps/request/005: '{"Time":"2027-01-01T05:03:15.407164133Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/follow/fb1b469d466a5cb4a8de691e39ddf5a3/request: "true"
/mcsync/follow/fb1b469d466a5cb4a8de691e39ddf5a3/source/followed: "true"
/mcsync/format: '{"Version":3,"Store":"hvezp4td"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711","Cluster":"04a6592c-a80d-4730-a050-b64db62ba10e","Confirmed":1}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"933478ae-0efb-4228-a287-23e134d4af6e","Hash":"hidden:Ql27hbSGL7E4vvNTX05MgnvQE61A0lmuvH6TirllJRfnpNM2xSlTXrpB0v-554NYbsF-7YNJvfp1EQ-_QokzHcxk1PEkXYPoXHtLTQmksgE","ResourceVersion":"678","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:bfcYpgET4X_X43VNe5XfZVKMCOUm-djkPSVjS-mUwj_I1RZsjRmRiu7iz-CwaCIF","Free":"{}"}'
/mcsync/inventory/followed-p3dkiu7m/c1/: '{"Intent":"apply followed-p3dkiu7m","Cluster":"04a6592c-a80d-4730-a050-b64db62ba10e","Confirmed":1}'
/mcsync/inventory/followed-p3dkiu7m/c1//ConfigMap/stored/followed: '{"Version":"v1","App":"followed","Resource":"followed+ConfigMap","Order":0,"UID":"8cb5fec9-88d5-40f7-8411-95b8c2a703d2","Hash":"hidden:5fllHMIZTXGKFTxjZUmj7WZcSmnkLRlvXBPB1wS2aE3cs1OFT85-ki2yKtv4D_UFt3SXLdz0f4TADxb8HUkvO1-mZZUP6gS-2t3ZeRMmDns","ResourceVersion":"668","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:3Gws-hcCl_csCikNO484FheEVYeHCJwef1cvy9Qpe4wGBNHKKXE73zQz8jJSzoqO","Free":"{}"}'
/mcsync/inventory/linked-fvlix5ll/c1/: '{"Intent":"apply linked-fvlix5ll","Cluster":"04a6592c-a80d-4730-a050-b64db62ba10e","Confirmed":1}'
/mcsync/inventory/linked-fvlix5ll/c1//ConfigMap/stored/giver: '{"Version":"v1","App":"giver","Resource":"giver+ConfigMap","Order":0,"UID":"bd20344f-f1f6-4a20-97fe-7dc8268a4c1f","Hash":"hidden:D8NXYmErOd5d2NdLb4IqG2owcGINFxD1ULqBk5szfyzuwdV8WTsu_soEUZX3yv7CSqEqH2CY8GTqN1FmTZbP80xkEeBAoM3Y7mfJ4YB1VFY","ResourceVersion":"665","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:D_lCe53jjSyhDRfvB_UbqVWa5BtFaRxhHJ19yGAUDIGUJFcIn5NeQw1fnfFhka6S","Free":"{}"}'
/mcsync/inventory/linked-fvlix5ll/c1//ConfigMap/stored/taker: '{"Version":"v1","App":"taker","Resource":"taker+ConfigMap","Order":0,"UID":"b89e5cde-ab55-491e-8fcf-21a0f2f8a7a9","Hash":"hidden:7T8g7FjAnCd_eFYkpDmGe4rhaXVAdP-_PhsyFzKnEyN5N8RCmgdhPdk8r47oVMJhISZr5ptAaCQR8YKZq0aWqhUqslyhG2mIRXaem6_i4os","ResourceVersion":"667","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:twVxBumVrCPQtwpqWw5i_kUcBOFINya7My1bAi_1XaylqxRjr4VNZAS-UTheLfmo","Free":"{}"}'
/mcsync/inventory/plain-dcxm5d76/c1/: '{"Intent":"apply plain-637bztjg","Cluster":"04a6592c-a80d-4730-a050-b64db62ba10e","Confirmed":2}'
/mcsync/inventory/plain-dcxm5d76/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"9c3883d3-c545-4bd0-868a-5c97926e03ca","Hash":"hidden:rfuWNtib-i93ke4s9-Dt4ASQr3zkDEWzL8ehsP6ZX-wBu9QpApFDGUaiX3yPlf-7akOaLRkZdx9oXzCcZ_vCsuhh6q6uEgWKjDpaZK1jIxk","ResourceVersion":"661","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:FkdFmj1Zv_WN9dHjCp9NOV0EKKr0WI6sQu4Y-WQk4msR4yqU-40EBTxJSyPSrBmZ","Free":"{}"}'
/mcsync/inventory/shop-6h2thatp/c1/: '{"Intent":"apply shop-fz6fyoa2","Cluster":"04a6592c-a80d-4730-a050-b64db62ba10e","Confirmed":2}'
/mcsync/inventory/shop-6h2thatp/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"2d3abfa0-244b-4fa6-8f0f-aba402b7a202","Hash":"hidden:rRuTTatuWgMMB0bT5-GlWh4jeOog5aL8IRElWsFN6SMxNwBxYOJk8yQ1uYzGmoGvzQZAUHoQoS-BMZZz4SXV-8xmiwRGMd1Kut7vvf-VWro","ResourceVersion":"659","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:o2UMrYLYHRCrtjtDx-tYRAuwa2oL1Son8cq-2fU4x19bsel4FYeaTqYa7XJx_caW","Free":"{}"}'
/mcsync/inventory/shop-6h2thatp/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"7d6c71a4-ba86-40d5-8b6b-1d98952abbce","Hash":"hidden:c-wwbYJvG-y8HKKncnc035fX-QVCngMvTUibHX-O4MwPaDFg6MQa-UxcsuFEsgPKqCpO3kH10X1pIE5og0N3QN5XPYQlblIf5wPOdXDi9j4","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"hidden:5bjM9dFBcGS0OvAycznjvOVlSaq8UsFMdnFESv1TV-XVMPmJVVU22zcabShRlf5P","Free":"{}"}'
/mcsync/inventory/suite-6ypjelps/c1/: '{"Intent":"apply suite-x4vdyyff","Cluster":"04a6592c-a80d-4730-a050-b64db62ba10e","Confirmed":2}'
/mcsync/inventory/suite-6ypjelps/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"55ee687c-2d74-4907-a50a-265b525c48a4","Hash":"hidden:WagIVfb8VYP-haGdNz8UARkVAlXGyxph2Lqh9YndEyCgu2uSCJqc7E743_pnZNYOifJ5iwiYmT4EyPHdHk_zyjp7yhTJijRpGuNNQ7CY6pM","ResourceVersion":"662","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:K7NosUO_SUdMFBFoAZHmOzaTnsryAT2LDMd-IearI9k3ednmm6LVoVAjDo1ApZeD","Free":"{}"}'
/mcsync/inventory/suite-6ypjelps/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"6147177d-efcd-4843-a93e-4a1c82d3a832","Hash":"hidden:GO-yNG7UthTuaSbKe3B5Luo2XPG54jtZHDLuIkPRh8Aga5ntanI3uFDD-mfCdCzwSCKFUKrbNZv2oupZzs4BzHq-c3K8PsT7U6u9pFgF0BI","ResourceVersion":"664","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:donCyWQqub4qOf9hJ7OV7UVcUZ3LFPE0pQVP1i_6CZftji0OalQnp4nLczHNZ7qd","Free":"{}"}'
/mcsync/key/cc3bbce6: !!binary IXNlYWxlZDp2MTpjYzNiYmNlNjrxXdtUvHRe1rXyrQy/tbpXr2N/6R/4dG8WX4nm
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2027-01-01T05:03:50.424139609Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T05:03:50.424139609Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/followed-p3dkiu7m: '{"ID":"followed-p3dkiu7m","Name":"followed","Head":{"Number":1,"Context":"followed-p3dkiu7m","Created":"2027-01-01T05:03:16.678422309Z","Digest":"b0db197133a93add9f3a647527850ce1","Origin":{"Repository":"http://127.0.0.1:46335/team/shop.git","Commit":"438718386c9abc496c807ffbf551b22627a45a63","Author":"A Test","Message":"Store it"},"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T05:03:16.678422309Z"}}'
/mcsync/lineage/linked-fvlix5ll: '{"ID":"linked-fvlix5ll","Name":"linked","Head":{"Number":1,"Context":"linked-fvlix5ll","Created":"2027-01-01T05:03:15.58112284Z","Digest":"f656a51171e42cb41b97caf34de8b3bb","Uses":{"OwnOutputs":true,"References":[{"Application":"shop","App":"shop"},{"Secret":"linked-password"}]},"HasOutputs":true,"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T05:03:15.58112284Z"}}'
/mcsync/lineage/plain-dcxm5d76: '{"ID":"plain-dcxm5d76","Name":"plain","Head":{"Number":2,"Context":"plain-637bztjg","Created":"2027-01-01T05:03:14.790864742Z","Digest":"b7fa8afd14fbf388c12183647c202a5f","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T05:03:14.790864742Z"}}'
/mcsync/lineage/shop-6h2thatp: '{"ID":"shop-6h2thatp","Name":"shop","Head":{"Number":2,"Context":"shop-fz6fyoa2","Created":"2027-01-01T05:03:14.576244873Z","Digest":"383db816af23c3dd65220e2a4d8ad494","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T05:03:14.576244873Z"}}'
/mcsync/lineage/suite-6ypjelps: '{"ID":"suite-6ypjelps","Name":"suite","Head":{"Number":2,"Context":"suite-x4vdyyff","Created":"2027-01-01T05:03:15.344509412Z","Digest":"a28c1fccc260999cb6ca3327079388e1","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T05:03:15.344509412Z"}}'
/mcsync/manifest/followed-p3dkiu7m/2f899424a00347c8d8546d00d52bfa04: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"followed"}}'
/mcsync/manifest/followed-p3dkiu7m/blob/6ef4e01b1bfda6e30f6d4301bfb5c4b1: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpMRJ7nWeDHR1WmUldOmR5oT/Aa8Iwy4UdQ0wZixn/qvR
    AuisNfZ1NP++vmYigpB7DZ1yt5P36sNUIDlIxY0lj2mhRyH86sP6acN66nJr15QLFO2cV8
    32ZSGsOwj4vXf6Bic3sLqo0889zeMbG4frmjql5CjFNrzo77S4P3F/R47dXtNYIZ4TbXLW
    EVmhpQ0RV50cU8ABdTJEaVF2GT4SxLvjFf6se8+Anlw1PwOVcuva3tVZqG+GGGqN3Wubue
    i8FiWcwNnSzjA61x
/mcsync/manifest/followed-p3dkiu7m/blob/7b30a2a7457b4b84426c846863dfc028: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjr0di96GnfpLNdib2fT+vsnZHKRzGViNMIx/6bUM3pbBm
    ba1//vgCFkQ3EjnvIZWZEvWO7MAKrpZu7bbLhHmuZQPejg02c6tApfQa3su7mAP27p7Jvb
    XmN4XI2bTrTDMBAjpcMcCauraTLGKp+ke9VUOO3Jnfb7CGrG8NgU8KW0
/mcsync/manifest/followed-p3dkiu7m/blob/10fb79a322a3abba787b4c555ae9ceae: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqQFDC6SeBHlf3Ahoafj54zXsqB/+8T/FK3paPvMa6x4P
    UEfFPo7USQQlgTtHTtXS7dWEbb1FnYyV91sKwCVS9pmNyQbH4LTjYqg5RxpVkEyu48NvA6
    S18AfLfWGZaQMvLn6AGY39sf8GaloxlhfM5k9fKeuYjjwbuoMiJbZOpGZk+LtsvXTkwF6M
    PIwsRM0ddA41bF7aJ1YcrcdN774yGMXAAoDAkcggOhyfcJg8BvV9nsPi7TZ2dogxkRm+Vx
    /MnGeZEx42Ixq2fkmM4YTlEZi4q6hRuDymjCNPx/CI4Lfmy82kb1jAX+X2iSWF3SjseeAS
    qpy1HiJxBr59YZiMPbaRXPeCHRYa522wU7c1Zglr4OUGz8gSQdQYOScFB/iygmInnlH2it
    lWXlts3lOKPjX8WKHU8O+UG5OmHPSV6G+Tz1dPEjU6/ozLL0tm9GuwXTpM9tNC+g
/mcsync/manifest/followed-p3dkiu7m/blob/41fef8caec8ce8c330d85dbc1f254814: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpS0QSlfRUjUfQQ5WqtelZ9u8cYVz2rCLBTv9O3YkSmOz
    HGYBxgCKkur5CMrdACEzPJx/AoHK0Sx0mhXTDO24xsY3ciWwRh9XzibA92cVRHdvbNXCol
    8EYrxKKBQJte8H3c9Q8cXYNMZUz/Kb8EXiA7kgmp7QuxSv7S68XO
/mcsync/manifest/followed-p3dkiu7m/blob/2545e89f1eff80b67167ece2a718517b: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpkl4v+GlocwuacU1cvsplL95TcGXRQLDP5Pm6A1vSjy7
    tKa8vC9TlXNHmHVXsOjEKTv9ieoAjVEiTM7c2Fge8zKJ5jTzkpG8374YEmQUT+1QzJR65N
    /vtm1+ejIAb0V4CtBu4fZjnM8tgtwk5qono1LTK/CqrlWRATI4h5l+xQC/9Qruw3AMU5TM
    0hFdTOyMsi23yHdmZnGwIV0iprng==
/mcsync/manifest/followed-p3dkiu7m/blob/c0601b7afafeb7622d54d30530d169fe: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjosqZn7c2OouCLkkcHQ+VNzLxO+l2qcvVTB9f1fHPGZZZ
    NTn5AqF/xv+wsL9ScrRAUguo0cftkal7sxj9flg2j5C85jjynOvGEMiRE0WHMbTD60kzum
    pR735OMr73eNwzpxc5roFJa0bxodLjk2+Eppiw87gles/nKsmj2HoVi5Fe3enq+JU0oV40
    cu5P9c/U2090jAKd8kx/NV2Qff9YrTGfuLIlryh6jdb7VD/BxxBCFsn5ZCi0tSMZrg0DCR
    kZzWr34yYBnvwVHRyaxP97YQfsrdtGmt7uoYUaVoKhRK/3Frl/ARs032/X3ysYtPjhXXFu
    fvnguUxyWxvEoVfspL/00=
/mcsync/manifest/linked-fvlix5ll/542fa2688f29a5778758b71a8d149d4b: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjoy6i0qAjW2g0R4ba5L8LuO7ZQi/ZWnSBI1CUK7fohhRL
    uYbE7FfNpJ/ZZI+HPUCDQorRkBPTivUrz+Qtyc81vY6+pL1srJPzZj2MF8rKDoH+cW40jc
    OrWt5fXcLUo+SzIkro40sLKrblS5lpAxewj7skk5dOjoScYZsnsuz90uIgpLYuFuV5Ij/r
    SrzPUH
/mcsync/manifest/linked-fvlix5ll/blob/3ca4c46b926f26f7dcffebe91aca8e2c: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpx9EEhu8DBvtHG4KhON99JU6MrT5E0soMeZz9SMZXiGX
    lUfLX5dudEZht+jW69kgcHmseBuxbZQfdQm72vpm0FZXh0zSjh7JUiYV7Y6NWsnozGv4ak
    6JrNGvqPDl72nnE1mcxCD+aXf8Gy1gt9PoL7bCy6GQCTLquXdq4TaTUyWhjKE9rLIP3aPk
    FYosz9QfWL4IkGNEWFDVDhJFtV401/5XbEziDObr2YObeIHTRlOWp1dgmbtQ+iPWRVQK0P
    g3rQMYaZc5wbgXSV5FHumuuFX2wcISKBx25CzxM3w11UCv11n3MA/9eXt/ul3LWWyhqhLC
    Hgp0C5pVTN+N0L9igGzVY0PY0TCLa2pOAC+D1fzA==
/mcsync/manifest/linked-fvlix5ll/blob/12a2d977e22922a1208c27eb288d33d5: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpztHx598PtO+3VNOlp3jmicAZZLU5Gx+IbHtOkszRfNJ
    ac43erT4d2Qzk3mPoM8Sop+Zxr6q+KcvqusA4ra1o+ytl9jIdmi8WMFuGrhgz/K2vaZfol
    jUq+qXsglj4bRWjaiZpda7ZTnKaQ8IQt0ZyYnJX6WjVcpIcuytU7zzCJEj8NTqaiIWO3H/
    pPXRXvRgusq3BeXG7iJUFFVgjGjAEISuqoEvYxWLfcW33SNSOU+dyhPNqJK5yeYXeSLi5E
    3ENH6nxuo7np2RqI8ZqXKytMnlCPALvOPjkBYqfoVw0VPRVnA5H9oXQxd/aQLYlnNeBX5q
    V6iiOgMGj1+89df2m8ACdS04Gcel+Ad59Rwm0lRA1rvVUyeh/FD6Bh3mxK5nf5+AAmATw3
    GT4gzXVC5oQav6kywoyd9Ln+xZ3KBp/Zbf78R+BPs3x9nE1qE21fm3mI7m4FfatqqjjJSv
    bgwqRuA8e04Hf+5zwVR32Tp0PXOwtf+NcQZm1ahl2djbXcrTwC2Y0/EtyzutSvpRtH40ks
    uVZZ73FUKh9BUDS9IxhmdiQi5h+wlPNMPruwvmOS648d8+be8kFJuLe8wyHFg6fb9Vuo8A
    mZGvEYtclzpPB9kRVstLcP45RqJD0Cc+OD7Co9tBcSGHq7Jz21ecbZTR2VUCmkFAM8x36f
    H5ahS737t1BEUCaezKIN6+jr2MOJsHuZTybx4YOSc8ya9gdZHcRbe7gMZM+jX4ssNJy6KW
    4=
/mcsync/manifest/linked-fvlix5ll/blob/40cc5f64abd528bda3220928e2db6e59: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqQIJEkAQSlu8Cw2K0cZhAsRHA2tpUwTVe7PWZHr7uRq1
    yQKoOyVoCOVY7FRDBU4uMj9QlWZY9aaEnbhUoum/iz3W9H2ceaefn6zQfyLBlWmCMu86Y/
    JLRT3EN6e/cnLtBFQa/UTLRkg7+gevywdWyIHhD1IhlvvVIsoC1w7ZI5j1jWRaas8Z1QMj
    7MVIrRYVmZcqk2IT7VK4Z+cTGKvCPS+8GvopFEEPuz0egjk4KM8ReWbdEQPQaj7ij1VE/E
    3qndpWstseqoDRsbHye/XSkrbEZ7VDrjIDzmyJS/AQmYNKXGFzbSp1Fz56EPbf8h0dKcas
    tPYS1T9Fr4WVsR/NnMhlVGjRFufyZ7irTOJXMVSqfPqBPU04q2qScK2UvtpiypPPPqAaij
    tG3C87yJMzdZCxdOJ5OoO83f5OM6sjboNcKC0PMV9HNcZ/PhRzVhFgZmPtsusznt4oSHKs
    4G/mt+KRXjG9o5DRv6xPPc9Q==
/mcsync/manifest/linked-fvlix5ll/blob/2103223d67747ba6b6a1d56b27143c20: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpq+hCZ05cZ2AVkmNfJfpXbC9G1r74ZTKDSnIz7HKB3v0
    68DFvyARw2cx6oVPGxnMeOgUhwhlzhjlos1e4ek/48rXk7jhfqFou9uFLjrF2lmbqATqYj
    diEhibDHCovthJCzc/AMk2i8NYUuFqe4cLKh8BlV8filXi7q+yErMbSU3IoDCPB8pXx825
    QfoWieZaS5RAc05qiJUyqpIho5DcSn4CTWCLvCH/wjLL8pl5iJqTGXiuLfnbiOQmwiEq08
    Ekj0CtttyDu2ezZtFyb3hBpglhxW5U8iyfhChIMR6ePB/42GaO4tMiY5BeQwQtMMw3AUcr
    7UyKV64QRtfJQWoFKHVOjm5RPg+IgXp/9h1UP9UBrNmUIrFIeGEUd6+aCrOpr/tGbBxLdu
    aaBJPIJge6UwlNlY3A==
/mcsync/manifest/linked-fvlix5ll/blob/a0e05f32adef831567dcd6a5888cc3a5: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjoSj1jbIOIimJBpcvs5+tubiwpD59kprb2LD1W7AEJhNW
    EfPtyBk7K5QZxwe/6JIgKesEtnyAlswdc3u7AyDgViyKn21NWCcAkS7Bocem7IH9fezJeV
    Vp0zmbOdd3PuSGpE4JpwTYIeUOpLtxdsLySHq+zo37CJ+QziVVz1xF4yt8hsoIE19dYNTr
    EOcSUsz3o7KfPN4W6q7mTCEBPBh6NKaQCDtK4L6SMgasMFGFO9400E4SfzRaNC16/pBX91
    6hqswi7yATSnxdbig/bDFPXpQR8ThRGf
/mcsync/manifest/linked-fvlix5ll/blob/c70d4176e57eaa50c6867bd401a39a90: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjo6GSA5HGHfkQQB5/B9oEYb2JF4KQkxlaeARUyZ/SCIbm
    iOxTNGZ8tyIATguTHDLra/xsLjkvJYzWwfD45Gp1kDW1hdVvxLtqwCR/fZ52jlXXiCjWaP
    sPYuMzRuXHctl8MJro1fo0lPnQ+BQK+99buNtkvZ4YrSIYmC1lQbYwt9Bo95kv/s1iXIRi
    pn8+LLn5dQFY/GkrIKp79xYsMG
/mcsync/manifest/linked-fvlix5ll/blob/e09ae1ae21f7e30cc85451a0b2b0150f: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrhc/lUbPMyLn5kcJ3PLT8hZx8geXto5O+/5w0wCl8zm+
    jaVPP4/id+MgP8Q/Yg1bXRl/JlpT/pEtR6v7CH/KxXjBaYDjxAv3nLV6Fj2T2ioXJCFD0t
    MdfJXbEDUueezXdhKGJwqZNbUPU5Mkqf8mYuajzigXH8uFw0xCqm0vLb2lWbpqmYvWmM7Z
    fQ8QHVmg3UpSIacW6rHatLABUcSYBZ9wFZjmDKzondNUGT0rvrvu57ayix9+Ytsm8+1/Uf
    2OziS0TuNYI5GsJmpyu/vtf6Av4jjm/747MqKmWuXhcyeeioKAGM/vhRvwvcnYLsLlKy2K
    z89LPJba7u4yqqfvnSJW19uANNOxvSc8EAa47SVh6W7Dz6ZSvxSww4NsH9Qq+XYxrtQYTJ
    rFXKU1PWIw==
/mcsync/manifest/linked-fvlix5ll/blob/ed0a937f11bcd713f95ae46690a30299: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpuCGnMPbGIksff41WIXicAki+X0d43/vEZqsvKnFOt8E
    9McAlV6kk6nM7VZ91vhE0NMyJe630WMyx7bWfCsbsLi098l3uSC3ClIv6ElrERuQsYb8yE
    51/lqT+tUs9wY3JxUjsnjCp+W5G7jj0mmFCkkA+HtK69xxZA8NpF6fUBTLbC
/mcsync/manifest/linked-fvlix5ll/ddb9b502bf6b73199034a9c138c51dd8: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqWNCpp3qHfzUmiJUJyEASjuKbi2K+LUAD3CzuDSjPkOA
    PsKQz+ERWgYKl3sIBX06sjrAKDyua3rgjQChTXmVQLCgSp/HmmrBv8FaLwjYedgxGHjZL0
    tgluldhAguEuBAe4PhRA3BB6Pv5EeBYLiACszCC0a30GnzDgiBUboec=
/mcsync/manifest/plain-dcxm5d76/7a166a19fdd8fc31a9eaab7c43f38c89: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-dcxm5d76/472d2d0e57e19d1aa4383278892b2ce0: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-dcxm5d76/blob/7a7cf8d0a9c39366c4bf7a15a88ad2e5: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpQdG5LnC+tszCV/e9c6YQ/zQ823UJscZU+Xt5ckNfmAT
    iv6KpCVlqTIFflXORtHovQ+fUb7BVOuihN4EIeMn7MbEhEKo341JEfUfSD06U4RzWFgGgT
    u6N6kbOUKCWR64zOz3w1F+MdBknqRyC7/feat0BgjljJSY+3AD5UgxKn+QJ8CV97n1vR88
    FKNgihbnfqvl6LN69GpP5LpZs=
/mcsync/manifest/plain-dcxm5d76/blob/18ffa39381549397a026b530be8ecf66: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrpxcjGLoKPaFgltdM48dK3Mph3mAYBBRDyiRCeNeRZu9
    aFVxezYOlromLXNSK7CxLNd8HPQU9lxmOowRunEetrnq+PSSJbiGQp1g1PWQ2XStSllgzI
    4xEhGKQd/WIlO9AuutXK/BhDDmQqVxI5l0c4Q3FuyZzDryYNYtFLH/e/61jUlRJW7pS+S1
    6g/+5ltMD5Pt5WeJ/g30ONv4apdkEGlbIFUVrQS4xRBoZy0wKaqltrreFyXksvWQizlJmG
    sA9iUsR6MNz6XwdxpcMhi+Iw9aw0R6MScrzao61IBir+EZniev6CkbZnm4OKZr9oR6m2bu
    5MGgDjPRxYCcK/
/mcsync/manifest/plain-dcxm5d76/blob/21de05fdbe435c4b163ce71b99f857e8: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjppwcUrObzujg3a/AsJU7THoNoEzqb7b6DqvFcbcuWYIx
    e5833PX/Kmsi1pql1xGWWRCm7qNKh28hEkfmKFkgRBcLP9cM/i7bwR+9NfzYUqzu/Y4emz
    ivXiJTTYLgXrpENMKRbBgq8zLN7yXVYoaCWDLM/tO5TE8ePKOjUUHBIwIGftgRQoBs0nyk
    eKm7+vCgcmRWfaai/j+omrKmg/ylr86MoyjVOM+wSnurtIA90jjIlPGioRQ1uNnS6urQQi
    yA7C0rzcXqTqkKy4jYquSg/gVIUZxilLMrTV9du2sJTaT2/ny79oLXlH6a16F0AdXTP8XF
    gjjU6X9Dta6IBubA/yMsyRVgkfQ7Cd0uKzHmx4C7XNYYN0BKD6JCKXhAAvjA7IiFBIo7n7
    hoo27wWK1WQrqQR8CWoyWmcXMMIqjjtXJt59xK5kqYM7gW85/rURWLoOMNxK
/mcsync/manifest/plain-dcxm5d76/blob/33ebbef0dbc4569e45f6f5c3b516042a: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjr2Nijv8WaTMxrvHqgHIYv7fu1+ISjjQ+da2vLMh50KHq
    fGeKGEhlOteAmKS/+F4vc1nUsSgTaGI5Zfozgn+5IQZoLi07k59fVDnaiL7OIgQrl5527V
    4q3urvtXDMWN7mFzCij91kx1vWa4w/cXsOrLw19rXRuvUdOFYXCuxXPiGC8gPLy9ryp7Ti
    CTYc7Yt1DpVqqTaHF2ovxI42FXhmvjqADD0ZytCmxZglg9GqE/AdJKPfWtsQhLGNEaA2zk
    mJXzQwNLjRaObQ==
/mcsync/manifest/plain-dcxm5d76/blob/46d5338e7f7cb9eed3582bab22f61bb7: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpMZ7onk80cqyQTiCVb3RBtu+JNAm4e+sOdxgZ2AcRMN3
    pDU4fN1BqH0jwzxqzxJEawKfdWaJR5/7vW40849icfV3IzUfLMQ/0EPMphbVDs6mU2Tu7U
    /h7OvQHnpiWf9gijdxS09sI1a35fFOgc1Goo4RX2Jw2X3fmi
/mcsync/manifest/plain-dcxm5d76/blob/344d4cbc525e77119a063d2a8d296a66: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpQzod2lDEAq/UD6ipf20G2np3WYbDSMrbVuVUxzDffc9
    IyAIxoAVFwK8wa/2JcI0jCvn44Z9cXpg61H54P6y8zQvkRx7SMNYI74VOIuVZzOOPd+933
    gUvSoq8bpz250Kr3QvEiGykdt5aQYGEkMqInCNPcgPC8iM4cALl0O7K6NcHmTtf+9A/zPl
    +xVzgjv9bDJqAOsL9QQXC86NL44RCaMXiG4rQEsIyeCf4i70liBOChsUFxJoa+NEhKcQ2o
    hQyLGaylWcSdZufSD6KqRIw9hL0M+uvoN+Als2/+kDCL2756qqgHHsS81IAlYnAg69P4E1
    0xe0VntivkhwBJQO8GEkhOrtvCfHPLxsbqlmTRcMK4zCb7yPrPoEj0XweajvfsUhxOJCj4
    9Xp8WIGApRJFs5HxD6HaMYhlGQD9/8dCib0wfMYjeGyehO5Llb6xlzgpyq7b8A==
/mcsync/manifest/plain-dcxm5d76/blob/13256f18478dabdd9c7491c7904be09e: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqpSLe46wUxMKgACQWu0ibWEt+84cEZgoqAYnd2jCFVj1
    CR6Na9tbIzDYk8j0Lw4CWMmLWgv9UB4MQq0dNbLZxxWIo4vbEBEbVvTHP1swwBMvHzNDhs
    M19q7KYpJdhzPUhR+RJUrRmOQ2SrioV+IZ3y6J8nCpWtRGEPwp6OqoK1DasKUwq9FtXx/r
    5KKlAQoK4tNDm211JwHuBn968=
/mcsync/manifest/plain-dcxm5d76/blob/039975acd4911252612196fc2c0b07f9: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjokwjScGmmFDaHeTT27cG5xKDqPmad61jJCD2kBSFQGm+
    ajEeqjNukTx2ZwdIBdmnhoHA3G29QVpS2nKxpqIxetCQBQKLfI9g4fFUYvk3tjuvpaJo5n
    MFrBzJtRxlLWVfjI1+MTrWox5CQ/FgguVFfO6esAMIel+f+l
/mcsync/manifest/plain-dcxm5d76/blob/c65c8cb2f759628270c741e00f127947: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqsEql2bTm2mL6NW4oF+roEQDA/4FloWxuUtPOJC/oYl2
    40hxFn+UjkD2F90cAX1tzPuccmBFUV+wNueSjh2xNACRu8SBnsTLb+b27OVQA38prsdA4c
    0KRECgeLaMNQSj5s5ioc/Ia+NoovD6Kfg9Kt1X6r1/ABsgmFzh0=
/mcsync/manifest/plain-dcxm5d76/blob/e2da6e280270deb4a80ecb10cfefe555: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjoqYPFtOPyjZ7QEV0Z+3z5e3/ygOY8PLWjxmivfpjHxAp
    LRg8ywrQO9pM4Pi8JqPGAWUv/Huo+M/a2Pfa/O03XJRp9ksodcEx81aWt0n+Vp0iwMg+tq
    4y0UYaa2xUIuOeetZn3R1XPX1OxW2X0s6aDjqBKMBveE7pv/HTp1ifqHcmgwBIFVyDAQ95
    0VMHg3KCWdQXYPrHyL/g7/Q7pSzX6YkUoiuQz7gIcvlIFtQOqCSS7MpaP9CI8oC46wGbHp
    cQtsfln/movObs9fpgbLqbwx+0+zYlUYZt2o8u/uPhNWHRBx6WEPMnbp5KnnrPThfxhnJc
    IlhV87tspynss=
/mcsync/manifest/shop-6h2thatp/6e7f2b4fe983e6295b6c9c8eb71c24d3: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpGeNyz/qoLEV1yBDfxZpKeVnn4sRv1NtTbaAib83cfeb
    5vIBlG/PtOsS5+TrMw9ZjkzsRNR/GP54dOTC+DXBbIXbl4tPloEiy5911B89PS4M+aOp7L
    +2XFYpI5voX2MrznfgqGpK5I70d7QddtxY9y
/mcsync/manifest/shop-6h2thatp/33c1b441972e5f603751fb0d3dafd948: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqSeqcy9TD67ZhOuG3iXpFh9z9sLEpNlSCMb3Mn6hOUDF
    ksSOfVbipPPeaJ4RbxvuhCni/b0NAEHhZD31ZWgTfVQtxHYv6lXBOdcAHFkME9dDU35S4w
    LbFEvSUN+qZPz53oPMWTnR0Ra2Jg88cNjOfE
/mcsync/manifest/shop-6h2thatp/534ac8cc7f6e9ee54538810deb8a242f: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpTPNQadJBZrSgXWqwxULyVbBC9i2YSWgVNCM0vSkheEr
    FWSlt0rlyANI6pvJT3jFlS5RflhWSdUrNCMHz1Qk5/aop7nJ37Qvg8nb2+jSGcfsl/fD8m
    wrJpfQq9oZcrW0Kd4hPboAoVgLJmCHPc+GFYlQKvUbjGD9sQVPfJ7LYbs1tJNaRIq6ZRfA
    l+KA==
/mcsync/manifest/shop-6h2thatp/blob/6e74c748130c6320617724e2425e47cf: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjo1IJmyCcwbY3z8t0Nd32yqaSn6H0xyRnfIbgjVfL/rFi
    QYT7Mo38cp3xLJgyZPBiLjcqqz2BurQWdn3lEv/vCMpPps9oRFpkqaC35MNh/je8rpkEyK
    Jht50jffXTkAxx56NQU+YYID6QpYBgfJnP17DaogjTrlNdrYkqpTXSWaQOBWq7W/lz2Ms3
    JOVbQ49MENN5z3DFoThNUfWK09zgU3B46cwwo=
/mcsync/manifest/shop-6h2thatp/blob/39f606fe7d0bd7bb7bffae04537803e4: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrWImDzj7g4SmMLq0nR5HzVJIXa49rm4cOYssdSd1uFSv
    SeWiE5gdULuwXApzKtkdYCRCh5OB90q4MZNifESgZ/nGPX7F3rEP8Ousziz63tZ1t6DUiy
    mfXkFLP1s3r82tI7TxPS8vpG4+HyVxIh5Cqz38CufBbIvLqwecocELKG7TV1n9D4eZ8wH7
    7TbkYHyDAPBQT6GXBO
/mcsync/manifest/shop-6h2thatp/blob/74ffc02c95f8fcf15ec4fd5ce7271e4c: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpmgtn3VrqkHBA/IxYAwM3PMFQ2IHe/G473Jc6wTdOV8F
    odBmfqQrg85WM9g3VoW5OFfxpO2PBJlXAJe9piwQOrUT1p2VzPxlnq05j0V8KpZZm4St2s
    pbA/NngfuxeI35lunyvkvUJkrqmhr7cgs/Ipoqyog8E74TzYZZMT3quDkH50SoRzSKQQTJ
    YYu00D0YLIJanYQ7/w36FbBjlqfCmO4rthT+7n/DSpRzVr0aGT4IenuiXZ48ptiZhtUnNa
    jZxSOhvP6pWSQBtRqrUZJaapNZeoO9qPtZQcnWhzZhIYNMy4m9xUB4nVAo1JJdiSz8wB3Y
    ajRImfOMCWppm1kK6gcdMMhgfAY0Q4ZE3QBVokBzRJ3Bgdg/GSUzKg2NIdsvOOr+hDZjCk
    /WXpFTSl/OZbWqi/olT7pFI92+YXkUb4GPXqd8AhDKwTVkAad9STpcYls44bGjsVCm9Wra
    VfZ9VINpGBPQwrkylWQaatbFbiYha8m/KLakEeDY4=
/mcsync/manifest/shop-6h2thatp/blob/84f75c6817f09490747b15334db57f80: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqYRosNHjSdvgPPG+AS4o7wjBastHBoHdGEVr6HDkkop2
    k5TvjcmdW8a574zEqtcIHGE5yIDpKcyQJHlEX/gnFEjwOxTpO1julTLeSKUvFedfuQ8FOB
    1vbmBzkaP/2Zn+VlVoHs2Mnl61lwmU8k3wMkjdiVQ5HIDhYUws2TiMtu14h87/sKtmjlO8
    vGvhsYVydR+dxgLmSVmDFA
/mcsync/manifest/shop-6h2thatp/blob/5407c5e20e1498147cf7b723f17e2acd: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjojERCIDMUWDZIu6DFWWMlpRLAZZ+90p9u2IzhXFLRVHl
    x0+PkvN3RY43Oh10jYOF6PbNZg4vyyOdT+S6SsiqmD93l4KfGqc8g93oR0vhZiYUNB8U2m
    il4BMxqKxXGeR3QS1JZSjd3L3Xz50pRQvcoLLg7x8kUyoo2Dv1qeW1hKMSnwQMOKvxO4YG
    nl/sep9L3K7K2aa1y0e4XASbbEjXyCTigVcMhmr8bA7Yr6J9eCp7YFPRUia34WfZ9aGYiP
    JFC2Wrk6W5+1hpZv963sIrCC1EusjoDvkNqrjak4FvyFVBW3CtwlCXRVMYN+NL3F1UQh/4
    2PPLgiWGWSGxBsiQSrMiOCLem42cDNv3e1p6RxYr1iMZN4WWM1wsObND1PX4S3GvQrPshB
    88ADRbQcmWifKyE9fMEr1phF4OETolsshy+l8LGITIfBznZ4MTSFfyEPVky9O74sRR6U3X
    8x6QkyDc6o4IPqGHOTBDd763T0sSH1+m6otWeGkQ==
/mcsync/manifest/shop-6h2thatp/blob/8939a27c850b1a7b0c540c143baeaaed: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqYjSZcAsh864WTD4MmF2Z456yuwvL1k7YZk04Rg7ngjt
    FfP5pqB4lvyNgAlE3c2X5jCNNrTnkGqdlJxF9y4WvJgdaZJGSR7j01ax0BvmHnDtPp/EFk
    ZyI65q3Wi8GpKERBxt5Serv8WoneoAQvSV0fPSp/AQmS6Voeohg9n6WpcpFdO4KbVJ7Eg+
    idvTtd65sxvwI+19gRP8CnRsS7hjgaQPZdCE2+VqmJwZEgUQoHOmKqibliKU1lrqqCLHaC
    YmjNGKXevNv0DWWoP0uxZxbglaL+8ucBSbmYNnp0pvg/81GXxaj0c9QUKQTeEjqIRzajGp
    npSA3j6n9c/aCzwvcY
/mcsync/manifest/shop-6h2thatp/blob/33795eec2379b8899700f053f7359304: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpMFqWwanqPNlB7OrdQHsJ3AByi7iY0PmwZ5okarVnKig
    z0KpxoJ/xJUtMomp9hSnPRKEq+V0X7063vLKsGcBBKxLY3csYcWQxhP3//kdi+namcG71D
    +vJ8vQMACkeBbYmI7KeTz0p8ECFZzTy/w9eq86kOyvS495mGyf3qq8C8vovenrTkidqceJ
    FQw93PzHp1vCrxKWhASp6k
/mcsync/manifest/shop-6h2thatp/blob/4640539115fb286afa440d807c70974e: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqvNicUK+6qkskg0d75zjEmEUHYDsgJMKH6HTlHJWHTjE
    z/NAlS5ncQ34Ugc1cOjo9uUoSid+OzvIPSwGKA2jbCqmDYG3vKI1RqXVZbyhcgUIjkzKLr
    a1Inxa9e5YJNkcqcRLp5eLwxCrIFHjus5LmFuQv70kzNT9c+GmHx2/d4HkJHeyMJNEyfMb
    OA+aOF4mt8nL3eFO7F+rm2r73GBBfXi07NJWc=
/mcsync/manifest/shop-6h2thatp/blob/aa0a41218d4db87f3a670628e6e7b697: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpc0K4v/PEGqvHqn0gGOl4jZi0Q6yj4RnXd6MxdmsWJW5
    4X4xUJfEeU/CBq9mRu8wS/7z/seeiZw8kIfzDvSN86QHpnZRm5KX4+elBOGAc8fN3ijm61
    bqisbyySjbHthpcFmZ5CK7yoUEdHSpdljfSSDNUQEov7f5GxEr2Bt7uGnlpWRqECfqWLR2
    5h4w4fOJ25eMU7Bs44
/mcsync/manifest/shop-6h2thatp/blob/d9988a1676b159dd21cf6d77099d3169: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqRyy/RBZcoY1Z+H1XCqa3+YaApxzyESDfXsQFfkdU9Ya
    o5WMgKFDygFX3sDw0P2/Jig+iY4gs7vx/e8RvJfLEd1kgSZSgTlryX0bOh7V9f53dGJtca
    nzj18uEP4MHeP6dgydAhVsjZkE7XCA78X+WjSeZ1FCZlLTsFia1EctWfEnF8Oy/sjXcHx3
    TUaQa6mEiKCo4cL+B7Q93AFwi5YLOmqlBotQMuOALRcjRHv1NVe6eqnY0hpBYbBx9RaQNK
    I09Fb4PuIfC16QmYT+f3QFDMI8weW8+qjccB6S8EQNbsw8FQ0MqrgCqYQcnacXxlwgSMt2
    BUL8Wt+hXsFFA4vF0=
/mcsync/manifest/shop-6h2thatp/blob/fe2e3b5e7d1f4f5f209eb94ebac1ac5c: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrQZ3QL1DK0SFAPVwgJvVBp5cunMNmVer/KR2EV1zzjRX
    SDuiMd9n+HyQoU/88m48dH9BcU4G96dAgK9lPVoTBVe7hUqhuw9JwcJhrNvVf9dv/B/hyt
    xgYCqAuf80RsU+xQ3Q5xsAQlucuIUJMN8UkmnJu7Km5Z00f0GFqoEZpIQ78yyqWMI5ncLd
    RufquYdYXW2oeUqgtiOm4gCiY1BWsjKM1QIEykswdWU3AOA91qnSAUDaNqBJn1QV23B4An
    m4O0M0rt5cAa
/mcsync/manifest/shop-6h2thatp/e5c1a80398ed7eaef9491d9a6f917f58: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjojKcde2+k2sMKWNXOUYoHLMcnRCXJ9Mv01wfdxo8koUk
    rxU2RO08TgjeWVz9N96SsvWoHq9t1NBScxSJ9z3DpJkf7l/9JKzOgkcFD0s4d7OY1B8HB5
    3BmFrVgyZ78m0PEbNAj67JM4FQgE/ueeIshn7qIvf31XIvPwpCsepp+Zr0ErZSeQ37E9t4
    V+HQ==
/mcsync/manifest/suite-6ypjelps/082b44f96ac2f36960f1bf983148ec70: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjoJ56NU1xwIT2104g744OcsEttNujqnT8Iu71gbNw++wB
    oJMQjzH8IJDOhCTfU9Ii6KJMbTbioaOFvexCRI1WbxvTq4GcHTlTOBphwVqJ2mLvH/5Niv
    imrAv/rt+JZl5aQlD5Ej7XEPOnW6D511WwRUT0xEgDrMZ/ZuWD81Ug==
/mcsync/manifest/suite-6ypjelps/40183375a5169f368a4c57d6924b038c: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpE0z9amz0cRlH0mCwBVV6r0cAFIj53NIN8p2m6N6mFHG
    C9M6HMRVG9UsguVlhXAKjXcYaD2IHwc1AUTGWonnAq3BbI9SOSTVANdC8LrFxd0Tu63NvE
    pMMofW/aqziaAd551qDu0dDx6IuPUkbc8Sh7fwUTIOOZ0r4VnEq35w==
/mcsync/manifest/suite-6ypjelps/a557ca6c0c00959c2c076a3732846d90: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjoeKjPzFoNfyE47QrCzdEGYeFfrqh0JODyz9N6iOLrD4e
    HGhVNyrap+QCdHiMft4DYUwmDniNxNQ37Jha8opgRQLukWDbofZva/m5GLUo36Uus2WInY
    MMnvJCk0iNHjmz3D7kk0Cx97AP5xvaJpXbUG9MBduQDJetJ8haYIoA==
/mcsync/manifest/suite-6ypjelps/blob/0a910f07be7ccaeabf218cc46395f2d6: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjq6YpWtMYF5sCWMMnTV3TVWB24TMzhhuyFYYW9KVOYZwe
    1vSJHQurpKHemRnOELhlBQVgpv5jDqnmdsxCSbXbNHPH51V72EoITp/0adOGvZEZ+LCwPw
    9n+aOSEHIDgazZxlcIiT8nl3HpMwrDOTTbS5WmMBGyfZALuxVSdTlalmcL1V9Tuc2GZdj6
    bnjNp7AbP1u/2v8LdSqGYe1S/KrgtQOMqCpQ6Vzfy/ASpoTA0DU9ADECvnm2l3sio3bmiQ
    c7P0RggwNlfnhwuaVhJUkg7J10OzZEVkL1tzKVcYaS+Qlc0LjAQbiCLBPLyc8Ohmaprac0
    ef86i2d+ummnbLowQa/Sf7+Yu+i4RxbcAsPJiqAQTmY6G0Q9hiYcrpbqeAc8Q9xDVsZXL+
    sWBjxnvq56Tgq4RgaysgvS0rpCSmXRlq1YwfsJBW4/Z3/UdMclA=
/mcsync/manifest/suite-6ypjelps/blob/3bf5a7ff5fc37fc2a3b70a5d8a706f9b: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqiPpBHboJb7tILyvdrEN0EIHEPEPsLzANwGpiqClYQc5
    DGW8BTd6xLbMxmGy/n+Et14BXFmMUxeY8nEw/SVCP7GX1jUedR+kXTx7gXg9JheWJUYtDH
    1gUIaIRO3zvsUNA6bnUhayK1AtTgT23GoGq3f48E1LhswF+BiXhe2bRu6S1GZXrnNJ6GMX
    fMgiLH9mvkIUqpg1GYiTyH7ul99PBH5dJhJwqPoVDKW2dmtO6bmmJKkGJ2WAGpPfYUt5Vu
    ea2f20Hjef7bUGWfTX8NUHFk2/MS/0JztjZeVU0OTE1B/LMDArS4iipdk9prFVXIwQGhvj
    t4R+uM/SUAj+5jRkb/AMSgvZoCANOMBjfG03ir/RahDpNEmPXoI9TUWz7POEUcP4gyh0X9
    zzQr+h1APVstLax8MRoG9jZ9G+dfjBblpZTGdXtSO1tq9UbUqgKtM0nV6haEsmfS84E4Wp
    BaL8OWPSUH8mTIrUTHPMCzWn9ojOhMjh6o1f6CIyTQXye/k1uKavKiIl7yZL9obRA4JDm/
    xrpbu2kUSmahF1hmdGuzPzxgd5TdSaiD/hM=
/mcsync/manifest/suite-6ypjelps/blob/21d72631d311e7b0bf727a3da1cd814f: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpa92DS1L+rMualAe4E1MxB4flhGihuasDA9ZUxiPxn3i
    xUzlXDy9D+JzLvsUVmOvv4PB+uD3EqNRhHP/wng+bKxRHe4lctuzKKQITQx4hM2C9XkDHr
    CePSSO2spcbIG37LdxXEWJYQAWwpAQ4mOyH5ia9pbSzh/Cr0aZJypk94PmSmg3E8Zasf7R
    d3cmsRG4cUyu4=
/mcsync/manifest/suite-6ypjelps/blob/426bf0c941d2c1770e47a1ddd1d44947: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrK43NoXlfpy3sExgHQrcFmkOgpJuaQGRscagqzdx+L+8
    QJinFVfzXOntQDJUQgUAeQ5Zh0mE1sKlBcd3Dhm6I2ntD/uyvEKNvYuEz36Pi5tw5HkpxT
    EyyU9Mx6180KnJMSSKqkwxKnrVLym1AvT1zT3m8nkUOy+rDcFFVY/IixA6LzJMiERTUy2T
    TnXThzCbLmG5WJlMtleWm+PaLypdaFbPS+Kp+oZY9dOHBtAh4jHMeJJQ6Ns3e2K79Ygwa8
    ib5Pfnomu/Ik2vV8OGzvx2tAfSQ=
/mcsync/manifest/suite-6ypjelps/blob/812fcbbd5de578f48f471c313182f8ce: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqkAt8MOWdos6+HjMCIGHucuQG7D7SENyObSV6r845Iiy
    tBXvLXf5V7Gphb15KwkwivOOtlTRSrgp6Fpl0zeASxL+YBm1aWE5XNppHMtwcgo0HzFFh7
    Kw==
/mcsync/manifest/suite-6ypjelps/blob/5899ca5b31a0ed1c2b936e1eb0306800: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrVbBvPF1VOXY47cEUpnGaJsjjZNy+8Nz//tNblTPmO0V
    bhm9z/JA6mpG1zhkxKnalzL3Non+k1CV6u9Gr1YIF7+c3cvK9r+cfNeCqPGWt7YJWvdBrZ
    IdYJcvJGIgCU91blzifW/85sVVbhh+EB5ZHOsyYSw0jf3JEOhiB1RDGQPbEA9q4vr6r5cc
    rij9Jq6e9h6eG0MRIFlRVHq3pHq9qp5a/vM4Eu7jdt5fVswHjL+phPJiuadChz/K5CPQvw
    B5cOBkWrSRS4luap1lWgA+VqKcNBmWb3WOunW3Znec0gJH0teyZoW1QirZwWvnyec8nV4y
    Swz7V6Pg/2HLBNdM3hqHf7EBWBreytqSRhV18vWd4758UQhsn9kdn7NDAhtgJlDqX9YAsZ
    zyOH+J7E2A9fj8rUQ+ZXdHzm+qszWdK/LhyIr8Q/Le84FN2AXaVRGnCKzfGFjE1OvF8yhs
    6PVbBeZmLPtqA39UhnG+hgjoDGH4SbMK9KffyLN9h96lJDHVAXe2cN8Ma11z90Rnt/eeKg
    W4xLxsVtLItXzpYUSmcyU/aBqaCoBFA8E3ZMFmO0xnmmytIibA==
/mcsync/manifest/suite-6ypjelps/blob/70830fa1a0dec552c20d564faa09c93d: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrgYUnHeRMSiUTZGgCcocrnykMxbxdrWsQVHTZbaxa/TB
    dBJZglGzudwmMU5KvWvHnLxS93qRhF2JB7VTaLZp5bif5siJhnSvf0LsoSf3g5M8UbLPWg
    8jGXzka7H4KPo/eLVMNU5lRFhMPjh+gTTqXNiA+HhXaeaXIB3ebTdtC7hbmeZdjoRvnwaZ
    hybE8LVPZ5saFcu3sTF5G+lM7jW5O0pdmHaek1Hohy/CuRspW0CU6K/DOuNdMuFBawKyBI
    YuqXkqRY1bXNCEdWxWjfz5CwCG9llByOwe2TplIEE33xsSG7DoA6ScJLV6JUZsLcjsa/yQ
    JLcUht/jXGLOcFtftcgIazHX6783xk/WlbfBEg0lozaY78/Zz8nRmhS/A/f9rqA8fGK/AS
    BffXgqhhD2jFtqQa9jAZ8mcIrpVykB93JFUWTNppcv9dKLpAXsqRlIRGV1ZF/Lj3gmUy3a
    LBFNNIYsa1KIyddeZ25Wsc04L0n7f+xk5uaaEdce1vzI+ggN0D/BFRJTwyQVNyZd1f0EQv
    gPbeaIwVCmK3a1sNRl3VkABxYlrO8oPUrBHV2uBp/pUfDU4A5+IgBPazaRcoGSRJkzlN
/mcsync/manifest/suite-6ypjelps/blob/114043a85cae517f033b82b7f7eec9e3: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpw7ykrDOOk+sX15yDTfMaeUTeU58Z4dp+NsoFzhFZ5sb
    rdMCuRvnXPhaozRYv38MIYQTZkSwWjTCkDV42YfmcE1Oi6eGA0/xNtsegLinPS/9mKGuQ0
    IybX87ictWzkXal2oVkFdhBmX/nnQxQTgWGpOfofWByRTOGdsxd1ScLmuvemapvEqsV2sV
    CVNuOwc65Qdi7ZPDZt5SomHFttTlTm9ifv2Qk+ID0DIB/xnX8E4rI75c4CLUttLu9xyfqj
    X7MoIQq0xZdj16Jt+ekJn2DffFB5CoSq+PP27O1xHHxK0tFFgm+AC6PsM9RU03UXGLggBX
    5d/Qk=
/mcsync/manifest/suite-6ypjelps/blob/857496812708357fe68897f3975f6f4b: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrPxPpjzykvNkswDHhcrQqC5kTFcOza8g6nNBMzxC9d+z
    A/mh4btuSdu52sNPf+W9klGPhmwwvvcHyr/kfHGnsD64m7GRsYdCe3ibGOG3FuwP6ldT06
    WN5iuPhYP7H3KcsFjDYXXNOtLFTQUrsp9btOeraP8FMOhaa7sEB+zCvvuhtS8pOuBV5cE+
    jcK4PSiWkA2Mxy2Vkp3Eg27gLw2Lch9sLyWrxCMce8RucrDFxMNAbDkOokJ4ga/Zo+2q4I
    S/8fSn4ognQkKIalz++Jya9JyZz+39zAkDkHcVyKyAKXWpQxVrJp1y0dCcfQMX8lNwdFrl
    BX1Hlq6tu/6myxg2R1MhqKsEQWKeUNgKqzpofW/HeDou7Z9q/F7F/1y/3md92TEmMdl9wr
    Tv7iRdF+aYnUfzSQffc83ilgwI8lJ9v8Q7GpkQ0D0bU7O5xk2pNZkw0DmUUB4UHTsf21N+
    HruZO+UbTMzIgAz1lOtaikhNojgHrlpN2HIJLUVqY24RoZ/NjULKtUrWkJ1p3tUt3JuRxS
    sZY3h4hS/4AsDfHqij9xdPktBP0rUBE5gwL9d9H6xO7guYqV3Bqal+fYuMdH13QkKNnuIw
    LQzh/XEy67mBoywG3OmHXPGFZBM29uywHuuVruYN2/SM07sogWt4AXlY9zp0ntUJ+QyGGz
    rlg4nhlGc2BKazjIDmWCVOa3D0KUtUuRR2U5a92YEoe5CNkrMlx8BAzLVBwepBVVuIbxgM
    wF0hk5xhMOBRJEYbeCos4rYEL/4beR
/mcsync/manifest/suite-6ypjelps/blob/aacbfbf9ccaef10938b54ecd5c2747cb: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqko7p4irNXlon1/dQbGOPj4vkaoSEjZ5T0gaqpSvHop9
    wd57KXJlA0LxOM40oFr6Q84Z+c/W8hzRfd1L2q5DnMgxE8izs5I+0BssFfC6I7hKGpj8qs
    XCWXsAk6iKFygBE0RZD+gxt9cSNIBnkD4PFrjZlUr31lRUMhBMQWyzgEEyhQXi2H8V0mhu
    3b
/mcsync/manifest/suite-6ypjelps/blob/bbe3d0638d875a1efe4d16ac38109ab0: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjopwZ9QGINFxr7t5Q6oCqrtn9TRnLHdA6OtIM6q0XJJAT
    ZVwY+jj1Fa+di7SWRRBzPoTrJU1Za7GlyR/7IgD3n74OGwTbdoJmO9DKt2hRa825WCtoRg
    NHGp98KUlXfr/9CiKSWWonCvVIwO6nSGvjRUyYf8dztxq5NX2IStW98iMSAfNq2u2dFSNP
    EwTfwxsQTvnPCAcSN5m5IpiNhxt7Drn4A/9X4aSvBoJqc8jeJ8SheFzLuU4mtBHb31LNgw
    MQWr496Sxm9GBR0ZUYijZco3opRPo1zLmizkaNXIFbruJ6QDMaNQZDC/kyuecRmLCvhmlA
    +PDw==
/mcsync/manifest/suite-6ypjelps/blob/cd244d2b7c86fc7d142d47a1acf80413: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpd0biiFEVa9JuWIOCmuxtUbIYTKpC86r5VwTOcUIuVwR
    M7+gdEe38ktHrjfyqywVC4s9Qu4qLbq0DbLCoFuNszkLzLcdSHVfaOt3Lt2okBVTsl/GQC
    HfW4bCSlb1GTwtMZEsY+0CsgTZ/5Dlv/XCjQPq85KN9Lg6dl6y1crmi7rtps9NnIZ0d1e7
    rydD2gezLwqC3PdtfxD2fwzcBEhY3/GLjhCKzZZ8m3lVKUKHF1sFa/ohTUAigKLw3TBgVt
    Tuj/eiwFSYbliCl8yQYeCfCG+30L8Bc0c+Lu6qwtKnx56qoX5yGIq/M5+8+PrS+3fhXe1s
    6XHTETw/LpwKY5deCLXPSamUy13dW7yJ9bRIGWJQWMxQ1j76QMTTDMYe1IC3frC0yZ0IyO
    71yAkkd280l0lN4f2hvdlskQQ+J1EqP4toi6c1quvpeoASrYvfcDyB/DjMen/wD0HSexri
    Ql0DyOw2f3j60LLhPisU6LuvMqwtR8OelhZABE9x4BUA8UDiPiAI7J8wEoJg7XgMlu/hQB
    ZgPROemXUGVSJ2k6/gzz4pc/3j0wul0aDJ9Uyb8MJRzGv3lmBV9oyVO5nNSPoR0A9/+zeM
    nIpBnIm1YH/sL12oFh2ZcJtLWSFw0K18dEKjiHByp0Vl6ZdGvJR26brmz4SZWUlUxNnfuf
    iFIJCfOD+zmddKQPfaYCe3Mn2TxIqteevkgDwGZ7aJAM01lzPLuHTNPg8PWtEoUD8hZ2vU
    4/U6oCdt8QEp+u+DwiInvcpW0aXhr3TQ==
/mcsync/manifest/suite-6ypjelps/blob/d7985f5bd1c444825e4ce05760eff876: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrok5eBZ7tuP2bxWHJGA15bpDorOoT1GlM4kR4cuG2tU/
    VoxwZjWXs6tGqa0Y6W35WHRSJPhGQtKDuduhYk05ZwQzLmiZJZ9ep3T9qgmsSkhWWNYe6P
    M4MHFekGwQLg2CcVky3XrIZDC2/6r/+O3yGwzi5006LahluNNatb2wYY7POu2yvTXWNgUw
    ==
/mcsync/manifest/suite-6ypjelps/blob/f61ec816c2c831b442c3a291fccceea6: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqD6GxdWSUDTLbsl9pS+FxaIKbbBiKlPN5do3RCj4fx3/
    goJDeaQ8IjCVnNYT5DumLDJnKELqdSwXXx0CvuXfcZ6rvjDXFLk0nEmC6liSBcG0PxMZoA
    9taZ42F5aMAKWZCJ7JuOuUAQfGz9WHC/FOhqBo500w00Kk86ZEpCeKd5fB26CaGFHsfzwh
    gWelfVP83yEtGnlUHg/AeX5hHftMKM5G+KlCs6yiGTB/7SaZPUvAbxf10HRVGTuQClsFp0
    JbxVpTwlEJNXDg+lkHCwCZMRuiAwRRqREr2UKqQDAS5MebdIDy7fPyiN1kHH9s2otJm3nM
    B2TgsQQT0isR8/rDJInBHZhYJHL7bV5R9BszH3rCqW7tv3zZYiXV0ynJxapL4YCuCzDPy/
    om8pMCdlw629SyjCliEqv415ZRolVi5BsdWPozUcQY2vbxIrUKvpPhkCHlCUnx9b1w6nxu
    TSBpTlwQCPur1C8iIwdBrzICEr1ll11lVZcFETHdWGz4hYDpIrLVWiaz2lDja2csnoMRcc
    1zb6vicQ4r0TSfJnThrJlNGTzPhuJZ4BaAE=
/mcsync/member/4711: '"4711"'
/mcsync/member/followed-p3dkiu7m: '"followed-p3dkiu7m"'
/mcsync/member/linked-fvlix5ll: '"linked-fvlix5ll"'
/mcsync/member/plain-637bztjg: '"plain-dcxm5d76"'
/mcsync/member/plain-dcxm5d76: '"plain-dcxm5d76"'
/mcsync/member/shop-6h2thatp: '"shop-6h2thatp"'
/mcsync/member/shop-fz6fyoa2: '"shop-6h2thatp"'
/mcsync/member/suite-6ypjelps: '"suite-6ypjelps"'
/mcsync/member/suite-x4vdyyff: '"suite-6ypjelps"'
/mcsync/name/followed: '"followed-p3dkiu7m"'
/mcsync/name/linked: '"linked-fvlix5ll"'
/mcsync/name/plain: '"plain-dcxm5d76"'
/mcsync/name/shop: '"shop-6h2thatp"'
/mcsync/name/suite: '"suite-6ypjelps"'
/mcsync/notices/log/5ea9227c3ff57162c73de37d443c4eb6: '{"id":"5ea9227c3ff57162c73de37d443c4eb6","time":"2027-01-01T05:03:14.526296138Z","kind":"Ready","applications":["shop"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/7cb05a7b8d720b4573fb1eff1b2fec8b: '{"id":"7cb05a7b8d720b4573fb1eff1b2fec8b","time":"2027-01-01T05:03:50.475989564Z","kind":"Ready","applications":["4711"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/53bd93efe64e7798d9771f5446126d7a: '{"id":"53bd93efe64e7798d9771f5446126d7a","time":"2027-01-01T05:03:16.732212429Z","kind":"Ready","applications":["followed"],"revision":1,"repository":"http://127.0.0.1:46335/team/shop.git","commit":"438718386c9abc496c807ffbf551b22627a45a63","clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/61fa0c499125f092b74d324f0fadd691: '{"id":"61fa0c499125f092b74d324f0fadd691","time":"2027-01-01T05:03:16.397676506Z","kind":"Ready","applications":["linked"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/62af81904c95261176ff72595f4c5edd: '{"id":"62af81904c95261176ff72595f4c5edd","time":"2027-01-01T05:03:14.790981162Z","kind":"Ready","applications":["plain"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/494e2fb39448aae8903de16b77729d65: '{"id":"494e2fb39448aae8903de16b77729d65","time":"2027-01-01T05:03:49.799105759Z","kind":"ClusterLost","applications":["followed","linked","plain","shop","suite"],"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/b9b7aa20fd9f25acbad8c115bb8ab3d8: '{"id":"b9b7aa20fd9f25acbad8c115bb8ab3d8","time":"2027-01-01T05:03:15.442456386Z","kind":"Ready","applications":["suite"],"revision":2,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/c1da8dc29b675920f30594808f2b821c: '{"id":"c1da8dc29b675920f30594808f2b821c","time":"2027-01-01T05:03:14.912610543Z","kind":"Ready","applications":["plain"],"revision":2,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/d13a584e2a2ce4184ec3225eb1c485c8: '{"id":"d13a584e2a2ce4184ec3225eb1c485c8","time":"2027-01-01T05:03:14.70997418Z","kind":"Ready","applications":["shop"],"revision":2,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/df670548197e7c959d575408b97287cc: '{"id":"df670548197e7c959d575408b97287cc","time":"2027-01-01T05:03:15.272597335Z","kind":"Ready","applications":["suite"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/lost: '[]'
/mcsync/notices/receiver/chat: '{"Revision":173,"ID":"7cb05a7b8d720b4573fb1eff1b2fec8b"}'
/mcsync/notices/told/4711: '{"Application":"4711","Ready":1}'
/mcsync/notices/told/followed-p3dkiu7m: '{"Application":"followed","Ready":1}'
/mcsync/notices/told/linked-fvlix5ll: '{"Application":"linked","Ready":1}'
/mcsync/notices/told/plain-dcxm5d76: '{"Application":"plain","Ready":2}'
/mcsync/notices/told/shop-6h2thatp: '{"Application":"shop","Ready":2}'
/mcsync/notices/told/suite-6ypjelps: '{"Application":"suite","Ready":2}'
/mcsync/notify/all/request: "true"
/mcsync/observe/4711/request: "true"
/mcsync/observe/followed-p3dkiu7m/request: "true"
/mcsync/observe/linked-fvlix5ll/request: "true"
/mcsync/observe/plain-dcxm5d76/request: "true"
/mcsync/observe/shop-6h2thatp/request: "true"
/mcsync/observe/suite-6ypjelps/request: "true"
/mcsync/output/linked-fvlix5ll/giver/c1: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjoyrDrX0blkTV2s1nIH1eJnwqt4UIxEWMZMQcp649xLHI
    jv4L8vuKR7wBEuUTZ+EXq8GNkx6F0L6xxV7co1a3I7vvDzdvjOoSgXGS2tbq/kInoFFR5s
    1mmGlbX+ISUwz6uU+yW5BVyJzylgkwM0ofziip1NHFXwE45TmS2x6gfPhokaEJqYP9Xehr
    7nuf/0kaj0H1umjFOWbZNDI9Em6ZrYQB4g6YU21Exv
/mcsync/plan/followed-p3dkiu7m/followed/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjojW7v8maU9xrv7o4UAqOtTxDZv5Rqn8KI8INo1uokjii
    +X7bDYj+/k4XFjic2SDLseMKedq0G+lu/I8bqJoL2fk9RxHkZxKumicaBcmvXmE0rKO2zZ
    6YqOu/FYnJaUt5BQ9yRBD0NyApLRy6Q2dMFC+N0UCznzCggXgigbtUwNP1BihTrpLyPEOH
    jQn9hGmwKN2mRqNsdUd87j3QJOiYGh+swTZmG48sRvK5X6oPFjZnFIGpu81eXSmqgA5azi
    K4k4ApUJ44yNWBfVe5dpVARcU2wNHA7oLKw8j2F58e+PcVXAT/90NE1rV1iKWflukYh42J
    ommu/rzXF+Z3O93NDZwoqKbEmbGw==
/mcsync/plan/followed-p3dkiu7m/followed/c1/001798779796686418: '{"Number":1798779796686418,"Plan":"deploy","Branch":"hidden:pfWXPaw_q-g3lilsRa9L3z89zQ_Lgx_GC_hhg0s8Srx2eJXkM1J-_cxP7ug3ZRKeWkQXvL4bQig","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:16.691315118Z","Ended":"2027-01-01T05:03:16.697522386Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-fvlix5ll/giver/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjq6dm7tBYGzdWrhQrBw8cYiJJsHF8Kl6u2YxpgJkfM/oi
    X8ioZiZxgqZMyKWACM25cl0+hj0blsIv0wwr9/NLjWoY/VzyHy2aOARsFPzSIVTeWOpEiO
    k3k3N9UxqDBP2rLqP8WfbawJGOC0sOvudyJUzUVkcMBxYURXR95tSa1dfaNVl6Ziuzn9eZ
    QANMsf73lUfxFWrJ/1N81dqNH6sbyJeI+veJujwguCTBhBuOvm374rpZSBukJJ59AoPXks
    ICV1IF3j6buP4fjS9ifDSUcEdpwXbC3v2hwiGFPfaiK3jqyMiB/tIDg/xCuv0esrlm6v6b
    KyrBVf5WiAyIbZmb/OIqSmX3M=
/mcsync/plan/linked-fvlix5ll/giver/c1/001798779795596337: '{"Number":1798779795596337,"Plan":"deploy","Branch":"hidden:B5sFEI9qRqd6ui758bX1cr7D9LHmSad-bcGoWyP8URBo4FXHs3FueUw_HeTR2vgcKY-vslsWZtg","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:15.602241264Z","Ended":"2027-01-01T05:03:15.610795983Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-fvlix5ll/taker/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjq12QfGDW4M0l5Qy4vqGnWBj5s9yTRDkhh5wQBXm2YIMx
    tqeGy148mN+6754EZbVqx9qjy+CE3cWvKp2Aebs7YM+853nhZFXZa6V4PTy/SKzYcH2E1+
    su9KBcecffKGOjUiWYTEtHdZwqNKi0IMhkQH5G+n7RGOUE0WN2xoFq0L5+6N5KaBHrK4Uy
    r9O2hF9hKK1v88gFtQKUfvuRyYk+TOncGYLfODnGbSXfWHPMrj5W3kp+yumwQjqonJRFLM
    ZkpOFWl6q281q11JbXUHuoxIWkN5WQmX8iez8UbW8QdPUM2t94wKE11zyis3JgHiZwiP6V
    xYuk3CdYrKMPQwiTdUO4mtltcC0FtyJqPmM/rKNEH1q922gl1geabLTLAnNBQ9cHQoPouM
    6vQg0ndB2zCHZ0BadaGOrtd9gWWKQjoDAEwl2X6E+JeLy9C3SEy4jtlb5uAEvDEwedPJre
    Air01/gA5er7aFRu5mS3YA+/iddQySkzLxH/otE6J9be9bpvUCx8xvgNnypCOLZFlhdhby
    wybi30mmmEFOBOWgaSCxXELX8lxCYcS0YLCdTmo3OhhqI6GkaGTH7XS07dEnsTscuJ2tF9
    bWjyKG5eGADG2p318PlkD8TGqOuhpi8zKIsGht42ozoZTiKVIRdVdMpq4oNoQ/bKyhP2s=
/mcsync/plan/linked-fvlix5ll/taker/c1/001798779796354742: '{"Number":1798779796354742,"Plan":"deploy","Branch":"hidden:E_se0PY2fxdXLLCNWCn5J86fB1lsObLVO8PF2iuHkkCFIkmLpXkH-hqAuO6TvF_YpSxE9nynt9s","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:16.356972874Z","Ended":"2027-01-01T05:03:16.361905214Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-fvlix5ll/taker/c1/001798779796465645: '{"Number":1798779796465645,"Plan":"deploy","Branch":"hidden:4RZKyxfi_StdcFbkf1BElEVQnY89KGhdLHSGlwvbpw3rPRaZXAqdxiZPqkaTI67GkYITOUDt1vI","Occasion":"upgrade","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:16.4714645Z","Ended":"2027-01-01T05:03:16.48057072Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-dcxm5d76/plain/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjpVMwiTY5uFwM+NUxlWSKpTfTwGv8DSy4FS/kc2oVnwVU
    iWWW+O1B8dU+Mqd5UeZF9kGKlwpP/01bZXSM2WXO5OmsGbz888CRmUj+pmQzC6hnjQsq34
    Tov3CK7QopG6PapnDrN8WYm8Y7SePbhg9Kzd/MdXSFhUs4UTyQ66UhKpsPN7RYGAnEb9Is
    vLFPvbybe0H/edclgTz8kPDXdxfH1/r5fM+NOgrCUBvq7I6d/F4G7aYqzwEFJQ+zdgaRF6
    hvFCJE6XFM0JBcJVSV9EKrnymjcTyl9bqq+JNiywjA4Z1WeoCUzv8q86q7jzbynRkV2n6N
    mSlKikSqJtO9j6pMqvGJTtpg==
/mcsync/plan/plain-dcxm5d76/plain/c1/001798779794741554: '{"Number":1798779794741554,"Plan":"deploy","Branch":"hidden:2ldLmbqJJy_WnCJB12KZC_0WFH5WGd9kYOlE0HKB2ZefsnyLn-_4WcGu7IgRWTG783bLytQVL7A","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:14.746685291Z","Ended":"2027-01-01T05:03:14.754924372Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-dcxm5d76/plain/c1/001798779794806499: '{"Number":1798779794806499,"Plan":"deploy","Branch":"hidden:ch6JCiFccnLtwsU7RaOLpoYIYd3jFM-gbZjZdJhkvLoLmRmdlTBFi9i_N60av083zXj339kTSvo","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:14.812716568Z","Ended":"2027-01-01T05:03:14.820535982Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-6h2thatp/shop/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrxETP6ZIDBThyM5sUQ1UTbvQD/5LJcns4CqlwhooK62U
    JzVDFel2AlKA5dWjk621l8DQTxExWNZi4HJKE7Dmz7ntClQHOA0TxZM/Ny2u35Q3UqYM5H
    LL+Rj0fphX6VzfLKkngGBeA4b4JFfCvnDp8E5vR1QPPhgkhMdM0NNxEOXYhmYXRr9gf4XN
    BnuebAGMMEJhpGJ9chF7CrsT/bY7bq3Q/aatAxsPuRzSwtwFrJ4vN7lLd65F2MpMMwqqrN
    X4aEUtSyJn/caVUBeq+vGblZI6ld1lKC1/n7BE/bJydELtDJN7es1ppcAvPYti9caTKjws
    q/kIMWfY2auUcXHnG+pa7J
/mcsync/plan/shop-6h2thatp/shop/c1/001798779794326647: '{"Number":1798779794326647,"Plan":"deploy","Branch":"hidden:OchYxaSq9hNfmbbRaurNVNywNPn6TgvffuZYg4n9enkBqRB8ovhqWsP933AE4XRxMawEjku6Oys","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:14.343355562Z","Ended":"2027-01-01T05:03:14.359742432Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-6h2thatp/shop/c1/001798779794594759: '{"Number":1798779794594759,"Plan":"deploy","Branch":"hidden:WMmvdxHnc2JZ2gYjNEKcPQUQxGdMXNcWt6BPKPiDGCnDOT6i3vx8fG-jKU9i4UTZe8Z3qqh5ZmA","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:14.60147679Z","Ended":"2027-01-01T05:03:14.616199116Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-6ypjelps/: "22"
/mcsync/plan/suite-6ypjelps/db/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjrRBmK/w/hzm3B9xRcwNHmHRrzSq3bgg2i0WXKtooTMCa
    A6ITuuHX8O/PKj606FsiIVduWj7+06lvCeEUPT/nXjfITDn8n6mPxgJo1tl1TaqGIqgYMY
    sZHN17Wgqdzvv+kn8ZJFYOeK/ToWYHnwEHTkwbU4aBHexOeeBjwWebaS37MKg7lrkW5VFi
    DEnbYXODl6ohfw70hIkV6xEqWefv8vtNLmjXZw/B9Koj4XKZrU8YmPHiRzuVVd55YF/Fh8
    0IZR/5imW08S7YKdGECubQEPPRcCGsUq+ci3hTuj+oghQQBZYujGHNUj150CbYNSylH1J8
    nTGEBNlRpuTGU/fX/23xTR1JMKYRiOklvAZi4IxFjvAwrgYLiY8qe/We2qFVoU136UlEYl
    gDqCLnbb7/zdgaKRMzEOqTRb2gFXQBdpSGrtSjxpcUB1crcsY+2F1tSPE7MugaavjQuUbK
    H+rSmqwvWGhpaDnWCGDVHX+MnRZ/iJ6cAdFjF2cV2f
/mcsync/plan/suite-6ypjelps/db/c1/001798779795194207: '{"Number":1798779795194207,"Plan":"deploy","Branch":"hidden:VXiFK6FIKNx9ypyXtO8kKLV6-XE9X7cHcbTHfJqGXSR-Ssl4IoBe9rk4dv51ZD7r_lMsA-8QDy0","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:15.203772707Z","Ended":"2027-01-01T05:03:15.209959024Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-6ypjelps/db/c1/001798779795363447: '{"Number":1798779795363447,"Plan":"deploy","Branch":"hidden:HMyZ4W5joqz23RWjrmKCT_WkpxPsGPaViAx4lGqKbwXuDuXRB74qDfTP9Je3BeMmC2eje4GcIy0","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:15.37181783Z","Ended":"2027-01-01T05:03:15.376429149Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-6ypjelps/web/c1/: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqbjdjTATLg77qJapBv9HNyHbELvEmHwGRzJHsEIpI/zl
    Py3ho9B/nk5fzwAZHDu5mIFLF3g4pi4FsKgO9nLJbjwyOYRjdVXZ++gX+D1hVwok21gRal
    VUdK0vIE+7I3EycLY3fvwmWZioSTUWA41/RQyTV+82ZlFK9s8Br5xhgOwRz4Y60O42pt5F
    xSxSZgmkl5cb0uO/G8WbfcJT3Swr7zWOybvEaogxFo3SfR45wa+H69zJmMr/P9n6A2cddb
    BcfCMXCUohnzjH1HrVhVYzVUhuB0LGrHDHC7+0QnYk/ZZ0jloAHwCFKn+2ObEaSYBe4w9D
    ITxjIUpXGd1qxoPEsxWBY9in+JBdGKlS4a4PqulxRNJnGOjdv9iN4W/b4cSgMpuiRNiFx8
    cyQp5/Ee9HF5T1DsF5ghzzNfeMtr9BpfrTiU6AOnvFPOIPVzqeLoenwLMJUYTNNzeaZC5w
    cnJ+DT2w7+pUIPYowkc5hF/WaH/SEj1w==
/mcsync/plan/suite-6ypjelps/web/c1/001798779795194261: '{"Number":1798779795194261,"Plan":"deploy","Branch":"hidden:8cME1JVsHyUpaRn_FU6cieLl-Izhlp2V1jociibXyz6BdODOnRkMQarvIavbfuorkSoV0bDogKA","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:15.22958774Z","Ended":"2027-01-01T05:03:15.23592674Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-6ypjelps/web/c1/001798779795363526: '{"Number":1798779795363526,"Plan":"deploy","Branch":"hidden:v28UIvj3_tO2_30nygLzyN50jdZq8-Bg3u3Ks94D5cCTzHR0W2mCXXxOBUw5SkHiHfHSiScjUvc","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T05:03:15.401440452Z","Ended":"2027-01-01T05:03:15.406675784Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/reach/4711/: '{}'
/mcsync/reach/followed-p3dkiu7m/: '{"Clusters":["c1"]}'
/mcsync/reach/followed-p3dkiu7m/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/linked-fvlix5ll/: '{"Clusters":["c1"]}'
/mcsync/reach/linked-fvlix5ll/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-dcxm5d76/: '{"Clusters":["c1"]}'
/mcsync/reach/plain-dcxm5d76/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-dcxm5d76/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/shop-6h2thatp/: '{"Clusters":["c1"]}'
/mcsync/reach/shop-6h2thatp/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/shop-6h2thatp/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/suite-6ypjelps/: '{"Unbounded":true}'
/mcsync/reach/suite-6ypjelps/0000000001: '{"Unbounded":true}'
/mcsync/reach/suite-6ypjelps/0000000002: '{"Unbounded":true}'
/mcsync/retired/de2b4806: "true"
/mcsync/revision/plain-dcxm5d76/0000000001: '{"Number":1,"Context":"plain-dcxm5d76","Created":"2027-01-01T05:03:14.730427213Z","Digest":"220e91cf0905c7624ad89a40e19d83b0","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-6h2thatp/0000000001: '{"Number":1,"Context":"shop-6h2thatp","Created":"2027-01-01T05:03:14.312021834Z","Digest":"0e332ce63c4c860f18795c753baa83bc","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-6ypjelps/0000000001: '{"Number":1,"Context":"suite-6ypjelps","Created":"2027-01-01T05:03:15.184956314Z","Digest":"3a1f4afca377b838b68b4d8b8541baf1","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/secret/linked-password: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjqF/aCH9yvC5GGyNUjLbGx671w9DLmwcmuB/xpo4Wavjb
    kA1hz8X3C+u0efqZAOP88Mlf0B2bPhFRSjcYdvq22PmB2YSv+/Me/dS6lSlGO9V+1OynU9
    HTYVmaFxpoyRAsRul2sy2Dd+IhKdcR7SZjXSmPODX0EgtgUbZuAA2gnnvw==
/mcsync/secrets: "true"
/mcsync/source/control/followed: '{"Repository":"fb1b469d466a5cb4a8de691e39ddf5a3","Suspended":true,"Generation":2}'
/mcsync/source/spec/followed: !!binary |
    IXNlYWxlZDp2MTpjYzNiYmNlNjq2Aq9EdfeEiWQFZPI2ibOk/6Fj7t76xSrLf979HoWza3
    zEQq/eNY99yVvCUC3NT2yg1Auv7Y2KgLqz7l+T93EmeDXNraXWq6r3bCaV3snJall3jK5b
    4zRrxP1dY3BTmHZ5p1uWFAuC+pOb9O8h2jDddWKpMq30PUDjKyYII6FXQokRFp6RunCspN
    w0/f01RZhn7UaWq9cLcOYIOMelV36pTmYShy0+f3S2WMARvr31xmKrfKLAefJIG7jCZFNi
    da/CPSz99Z6peY0WMvlXVR5MBwW9
/mcsync/source/status/followed: '{"Answered":1,"Settled":1,"Seen":{"Ref":"HEAD","Commit":"438718386c9abc496c807ffbf551b22627a45a63"},"Tried":"438718386c9abc496c807ffbf551b22627a45a63","Applied":"438718386c9abc496c807ffbf551b22627a45a63","Revision":1,"Content":"b0db197133a93add9f3a647527850ce1"}'
/mcsync/target/4711/theirs/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:50.440989176Z"}'
/mcsync/target/followed-p3dkiu7m/followed/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:16.697524138Z"}'
/mcsync/target/linked-fvlix5ll/giver/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:15.610798887Z","ReadySince":"2027-01-01T05:03:15.611049561Z"}'
/mcsync/target/linked-fvlix5ll/taker/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:16.480573544Z"}'
/mcsync/target/plain-dcxm5d76/plain/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:14.820537615Z"}'
/mcsync/target/shop-6h2thatp/shop/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:14.61620142Z"}'
/mcsync/target/suite-6ypjelps/db/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:15.376431272Z","ReadySince":"2027-01-01T05:03:15.37661075Z"}'
/mcsync/target/suite-6ypjelps/web/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T05:03:15.406677587Z","ReadySince":"2027-01-01T05:03:15.406811797Z"}'
/mcsync/unused/linked-fvlix5ll/collected: "true"
/mcsync/unused/plain-dcxm5d76/472d2d0e57e19d1aa4383278892b2ce0: "1"
/mcsync/unused/plain-dcxm5d76/blob/7a7cf8d0a9c39366c4bf7a15a88ad2e5: "1"
/mcsync/unused/plain-dcxm5d76/blob/18ffa39381549397a026b530be8ecf66: "1"
/mcsync/unused/plain-dcxm5d76/blob/46d5338e7f7cb9eed3582bab22f61bb7: "1"
/mcsync/unused/plain-dcxm5d76/blob/344d4cbc525e77119a063d2a8d296a66: "1"
/mcsync/unused/shop-6h2thatp/6e7f2b4fe983e6295b6c9c8eb71c24d3: "1"
/mcsync/unused/shop-6h2thatp/534ac8cc7f6e9ee54538810deb8a242f: "1"
/mcsync/unused/shop-6h2thatp/blob/39f606fe7d0bd7bb7bffae04537803e4: "1"
/mcsync/unused/shop-6h2thatp/blob/84f75c6817f09490747b15334db57f80: "1"
/mcsync/unused/shop-6h2thatp/blob/5407c5e20e1498147cf7b723f17e2acd: "1"
/mcsync/unused/shop-6h2thatp/blob/8939a27c850b1a7b0c540c143baeaaed: "1"
/mcsync/unused/shop-6h2thatp/blob/4640539115fb286afa440d807c70974e: "1"
/mcsync/unused/suite-6ypjelps/082b44f96ac2f36960f1bf983148ec70: "1"
/mcsync/unused/suite-6ypjelps/blob/3bf5a7ff5fc37fc2a3b70a5d8a706f9b: "1"
/mcsync/unused/suite-6ypjelps/blob/5899ca5b31a0ed1c2b936e1eb0306800: "1"
/mcsync/unused/suite-6ypjelps/blob/bbe3d0638d875a1efe4d16ac38109ab0: "1"
/mcsync/unused/suite-6ypjelps/blob/cd244d2b7c86fc7d142d47a1acf80413: "1"
/mcsync/uses/linked-fvlix5ll: '{"Name":"linked","OwnOutputs":true,"References":[{"Application":"shop","App":"shop"},{"Secret":"linked-password"}]}'
/mcsync/worker/4711: '"vm, pid 2741, claim 19"'
/mcsync/worker/followed-p3dkiu7m: '"vm, pid 2741, claim 17"'
/mcsync/worker/linked-fvlix5ll: '"vm, pid 2741, claim 14"'
/mcsync/worker/plain-dcxm5d76: '"vm, pid 2741, claim 8"'
/mcsync/worker/shop-6h2thatp: '"vm, pid 2741, claim 7"'
/mcsync/worker/suite-6ypjelps: '"vm, pid 2741, claim 11"'

/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.735853047Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.735853047Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2027-01-01T00:19:41Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"3b11563c-b2fe-44c7-b6b8-7f64cd9ff20d\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.735853047Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.735853047Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-dzo5nn2u/: '"plain-dzo5nn2u"'
/context/plain-dzo5nn2u/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-dzo5nn2u/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-dzo5nn2u/app/plain/: '"plain"'
/context/plain-dzo5nn2u/app/plain/cluster/c1/: '"c1"'
/context/plain-dzo5nn2u/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-dzo5nn2u/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-dzo5nn2u/bf8a5768bcb720247494801c2a214093"}'
/context/plain-dzo5nn2u/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-dzo5nn2u/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-dzo5nn2u/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-dzo5nn2u/appindex/plain/: "true"
/context/plain-dzo5nn2u/clusterindex/plain/cluster/c1/: "true"
/context/plain-dzo5nn2u/good/: "true"
/context/plain-dzo5nn2u/indexed/: "true"
/context/plain-dzo5nn2u/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-dzo5nn2u/script/: '{"Script":"09fde1da457351a5c8a8cbe0aff2dd87","Bundle":"cf392ef1cb5cc3c3f945421b78108a5c","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"b022ffb9541a078e93214763555d7b36"}'
/context/plain-dzo5nn2u/script/plain/c1/: '{"Branch":"9974152481a2db6d1b6bfe74711b9336"}'
/context/plain-dzo5nn2u/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/plain-dzo5nn2u/stopflag/: "false"
/context/plain-mcezhmss/: '"plain-mcezhmss"'
/context/plain-mcezhmss/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-mcezhmss/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-mcezhmss/app/plain/: '"plain"'
/context/plain-mcezhmss/app/plain/cluster/c1/: '"c1"'
/context/plain-mcezhmss/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.276158368Z","Counts":{"Ready":1}}'
/context/plain-mcezhmss/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-mcezhmss/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-dzo5nn2u/11047c38837b90ee1f655097d19b61d1"}'
/context/plain-mcezhmss/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.276158368Z"}'
/context/plain-mcezhmss/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-mcezhmss/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-mcezhmss/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.276158368Z","Counts":{"Ready":1}}'
/context/plain-mcezhmss/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-mcezhmss/appindex/plain/: "true"
/context/plain-mcezhmss/clusterindex/plain/cluster/c1/: "true"
/context/plain-mcezhmss/good/: "true"
/context/plain-mcezhmss/indexed/: "true"
/context/plain-mcezhmss/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-mcezhmss/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.276158368Z","Counts":{"Ready":1},"Run":2}'
/context/plain-mcezhmss/script/: '{"Script":"a8d37ba9a93199bfc18a2d91bfee485d","Bundle":"f97615b12fe6898db218cd24b448ee58","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"b022ffb9541a078e93214763555d7b36"}'
/context/plain-mcezhmss/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/plain-mcezhmss/script/plain/c1/: '{"Branch":"0499607e3cd797c1f771b381fee23bb3"}'
/context/plain-mcezhmss/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-mcezhmss/stopflag/: "false"
/context/shop-mk7ulhs7/: '"shop-mk7ulhs7"'
/context/shop-mk7ulhs7/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-mk7ulhs7/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-mk7ulhs7/app/shop/: '"shop"'
/context/shop-mk7ulhs7/app/shop/cluster/c1/: '"c1"'
/context/shop-mk7ulhs7/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.176117674Z","Counts":{"Ready":2}}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-xjkedl25/345976960be784b3e1eabddf5374a39d"}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.176117674Z"}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-xjkedl25/f076f1e50053398033f29b302c429f23"}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.176117674Z"}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-mk7ulhs7/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-mk7ulhs7/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.176117674Z","Counts":{"Ready":2}}'
/context/shop-mk7ulhs7/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-mk7ulhs7/appindex/shop/: "true"
/context/shop-mk7ulhs7/clusterindex/shop/cluster/c1/: "true"
/context/shop-mk7ulhs7/good/: "true"
/context/shop-mk7ulhs7/indexed/: "true"
/context/shop-mk7ulhs7/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-mk7ulhs7/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.176117674Z","Counts":{"Ready":2},"Run":2}'
/context/shop-mk7ulhs7/script/: '{"Script":"21c314e80481238d2cd2be23c8281dbd","Bundle":"2a839082ca2481d7837a57c17ead5421","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"c564d59ec60477aa6bb3b21c9035d1e2"}'
/context/shop-mk7ulhs7/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/shop-mk7ulhs7/script/shop/c1/: '{"Branch":"dd99f747de47235b6455d6aa9b58706f"}'
/context/shop-mk7ulhs7/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-mk7ulhs7/stopflag/: "false"
/context/shop-xjkedl25/: '"shop-xjkedl25"'
/context/shop-xjkedl25/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-xjkedl25/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-xjkedl25/app/shop/: '"shop"'
/context/shop-xjkedl25/app/shop/cluster/c1/: '"c1"'
/context/shop-xjkedl25/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-xjkedl25/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-xjkedl25/5f05fef334f37edeb10763be8d6a6826"}'
/context/shop-xjkedl25/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-xjkedl25/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-xjkedl25/3edaf5ff831cbe30bbe1f9105e407242"}'
/context/shop-xjkedl25/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-xjkedl25/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-xjkedl25/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-xjkedl25/appindex/shop/: "true"
/context/shop-xjkedl25/clusterindex/shop/cluster/c1/: "true"
/context/shop-xjkedl25/good/: "true"
/context/shop-xjkedl25/indexed/: "true"
/context/shop-xjkedl25/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-xjkedl25/script/: '{"Script":"41fac87c5a11396c525866f3eb71d1aa","Bundle":"6c6df60a47dd3d01e16e9bff16760634","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"c564d59ec60477aa6bb3b21c9035d1e2"}'
/context/shop-xjkedl25/script/shop/c1/: '{"Branch":"0eb85380f8ea3ca9e9c86ac8159bd310"}'
/context/shop-xjkedl25/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/shop-xjkedl25/stopflag/: "false"
/context/suite-mvvrrsj6/: '"suite-mvvrrsj6"'
/context/suite-mvvrrsj6/app/db/: '"db"'
/context/suite-mvvrrsj6/app/db/cluster/c1/: '"c1"'
/context/suite-mvvrrsj6/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-mvvrrsj6/53519c2fa715f89cc04f1673461eff38"}'
/context/suite-mvvrrsj6/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-mvvrrsj6/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-mvvrrsj6/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-mvvrrsj6/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-mvvrrsj6/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-mvvrrsj6/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-mvvrrsj6/app/web/: '"web"'
/context/suite-mvvrrsj6/app/web/cluster/c1/: '"c1"'
/context/suite-mvvrrsj6/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-mvvrrsj6/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-mvvrrsj6/09980945a6841af9908b3f161e878494"}'
/context/suite-mvvrrsj6/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-mvvrrsj6/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-mvvrrsj6/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-mvvrrsj6/appindex/db/: "true"
/context/suite-mvvrrsj6/appindex/web/: "true"
/context/suite-mvvrrsj6/clusterindex/db/cluster/c1/: "true"
/context/suite-mvvrrsj6/clusterindex/web/cluster/c1/: "true"
/context/suite-mvvrrsj6/good/: "true"
/context/suite-mvvrrsj6/indexed/: "true"
/context/suite-mvvrrsj6/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-mvvrrsj6/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-mvvrrsj6/script/: '{"Script":"0b370af4c68dcc690d4f9e95099536d9","Bundle":"7467b0a73fa7473dfe6c2be31f272aa7","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"479a7446419483cf745a030c257b1f14"}'
/context/suite-mvvrrsj6/script/db/c1/: '{"Branch":"9d74bc648730b97ff74d99e6e9ae7808"}'
/context/suite-mvvrrsj6/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-mvvrrsj6/script/web/c1/: '{"Branch":"86688ee2f355d74fa95cd4d6cf5d2460"}'
/context/suite-mvvrrsj6/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/suite-mvvrrsj6/stopflag/: "false"
/context/suite-xe56eshw/: '"suite-xe56eshw"'
/context/suite-xe56eshw/app/db/: '"db"'
/context/suite-xe56eshw/app/db/cluster/c1/: '"c1"'
/context/suite-xe56eshw/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z","Counts":{"Ready":1}}'
/context/suite-xe56eshw/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-mvvrrsj6/53519c2fa715f89cc04f1673461eff38"}'
/context/suite-xe56eshw/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z"}'
/context/suite-xe56eshw/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-xe56eshw/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-xe56eshw/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xe56eshw/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z","Counts":{"Ready":1}}'
/context/suite-xe56eshw/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xe56eshw/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-xe56eshw/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-xe56eshw/app/web/: '"web"'
/context/suite-xe56eshw/app/web/cluster/c1/: '"c1"'
/context/suite-xe56eshw/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z","Counts":{"Ready":1}}'
/context/suite-xe56eshw/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-xe56eshw/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-mvvrrsj6/a75e97fa1e485bf3fa4a41841281fad0"}'
/context/suite-xe56eshw/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z"}'
/context/suite-xe56eshw/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-xe56eshw/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xe56eshw/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z","Counts":{"Ready":1}}'
/context/suite-xe56eshw/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-xe56eshw/appindex/db/: "true"
/context/suite-xe56eshw/appindex/web/: "true"
/context/suite-xe56eshw/clusterindex/db/cluster/c1/: "true"
/context/suite-xe56eshw/clusterindex/web/cluster/c1/: "true"
/context/suite-xe56eshw/good/: "true"
/context/suite-xe56eshw/indexed/: "true"
/context/suite-xe56eshw/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-xe56eshw/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T00:19:41.688050357Z","Counts":{"Ready":2},"Run":2}'
/context/suite-xe56eshw/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-xe56eshw/script/: '{"Script":"cee2590426664c82103e41ae1c0772e0","Bundle":"327111f973eee6a885182954e44e09f3","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"479a7446419483cf745a030c257b1f14"}'
/context/suite-xe56eshw/script/db/c1/: '{"Branch":"604733012b931b1f3343c044ce9cca21"}'
/context/suite-xe56eshw/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-xe56eshw/script/web/c1/: '{"Branch":"5c480a8ab04d7366985c672b6802f206"}'
/context/suite-xe56eshw/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-xe56eshw/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"ILSDZHF5VT26XMROKFRNBJKCXM","Host":"vm","Version":"(devel)","Token":58,"Seen":"2027-01-01T00:19:41Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"8ef941d01fb6df4c95f3b38e928a8510a38708d72273aeb41f7128341c554058"}'
/mcsync/cluster/changed: paris
/mcsync/cluster/identity/c1: '{"ID":"137e40aa-ee53-48eb-9308-432e55ee7525"}'
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTowdeOJebwixBYK2Da9wtyb6C6V9RZqqa310ClNygdJcl
    EPXBs9mzoJ+5x69WyPpDDmuAJd35Im8SCBnqXQ1SNQkU2hDckIDSmiiKTNsy2Hv84kKKu5
    xYpbiuUyqz6ippZnH3nWb62QnXOb3v/2rgBCdaMIXta1/cMiEEK+fac/75oJKNhwLZNKoc
    jjfEou7NKQDlo+hJs1d9Wy0U29Ik2raonfhVp7TTjloK7GU4resfvdprfpYTQotP3bc9mb
    XqWhQGCaIrELo3qLpcsP9iVHFr4CHWAudySszAAP1MuZ8pDHbiZc7GPw32ualAADTKyobM
    2NmelmZL0Kmh09aR6NNg6RqqhAreFM9bsbyBt1dHLJcOdj09ZMRqBz57YmSoH11FjpEbNG
    ItuniD75msLyblchTJxmCAbCttQdnb+4Wvdk0viSUf1sL+hW/l8SXWu4oIq8PjZBs1KHIc
    59PX5PPQh1bfYl4Iqsbqu4KUjd2fcHFTQWEhnIFr58wkm88a52B+LRrJwvGXL146UKtruX
    yWLNgvhc0sM=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"},"Cordon":{"Reason":"new disks","Since":"2027-01-01T00:19:41.438872356Z"}}'
/mcsync/cluster/window/always: '{"Selector":"tier=core","Deny":["Mon-Sun"],"Zone":"Europe/Paris"}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/digestkey/0001: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpWg3tDZAeIDYYphyC0zdn9rw1tdxQxUBCp2LYvrxqvS7
    ApNNjwBWv5yX5FCmU56fpK1NouS46RwJDZhSaNBG2c+64fN4DfE6c=
/mcsync/event/4711/request/002: '{"Time":"2027-01-01T00:19:41.694428765Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2027-01-01T00:19:41.703275639Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-dzo5nn2u/request/002: '{"Time":"2027-01-01T00:19:41.186217659Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-dzo5nn2u/request/003: '{"Time":"2027-01-01T00:19:41.202032907Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-dzo5nn2u/request/004: '{"Time":"2027-01-01T00:19:41.21142241Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-dzo5nn2u/request/005: '{"Time":"2027-01-01T00:19:41.226980058Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-xjkedl25/request/002: '{"Time":"2027-01-01T00:19:40.923065804Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-xjkedl25/request/003: '{"Time":"2027-01-01T00:19:40.948987942Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-xjkedl25/request/004: '{"Time":"2027-01-01T00:19:41.07325049Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-xjkedl25/request/005: '{"Time":"2027-01-01T00:19:41.094744586Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-mvvrrsj6/plan/001: '{"Time":"2027-01-01T00:19:41.524488619Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-mvvrrsj6/plan/002: '{"Time":"2027-01-01T00:19:41.524932612Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-mvvrrsj6/plan/003: '{"Time":"2027-01-01T00:19:41.527455979Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-mvvrrsj6/plan/004: '{"Time":"2027-01-01T00:19:41.527460035Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-mvvrrsj6/plan/005: '{"Time":"2027-01-01T00:19:41.539014997Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-mvvrrsj6/plan/006: '{"Time":"2027-01-01T00:19:41.539020415Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-mvvrrsj6/plan/007: '{"Time":"2027-01-01T00:19:41.541778388Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-mvvrrsj6/plan/008: '{"Time":"2027-01-01T00:19:41.541780561Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-mvvrrsj6/plan/009: '{"Time":"2027-01-01T00:19:41.541807902Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-mvvrrsj6/plan/010: '{"Time":"2027-01-01T00:19:41.541810766Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-mvvrrsj6/plan/011: '{"Time":"2027-01-01T00:19:41.5418666Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-mvvrrsj6/plan/012: '{"Time":"2027-01-01T00:19:41.638827195Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-mvvrrsj6/plan/013: '{"Time":"2027-01-01T00:19:41.639737599Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-mvvrrsj6/plan/014: '{"Time":"2027-01-01T00:19:41.64142605Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-mvvrrsj6/plan/015: '{"Time":"2027-01-01T00:19:41.641429866Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-mvvrrsj6/plan/016: '{"Time":"2027-01-01T00:19:41.652261653Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-mvvrrsj6/plan/017: '{"Time":"2027-01-01T00:19:41.652333591Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-mvvrrsj6/plan/018: '{"Time":"2027-01-01T00:19:41.655386569Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-mvvrrsj6/plan/019: '{"Time":"2027-01-01T00:19:41.655388482Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-mvvrrsj6/plan/020: '{"Time":"2027-01-01T00:19:41.65541418Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-mvvrrsj6/plan/021: '{"Time":"2027-01-01T00:19:41.655417315Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-mvvrrsj6/plan/022: '{"Time":"2027-01-01T00:19:41.655472757Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-mvvrrsj6/request/002: '{"Time":"2027-01-01T00:19:41.512873066Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-mvvrrsj6/request/003: '{"Time":"2027-01-01T00:19:41.541984546Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-mvvrrsj6/request/004: '{"Time":"2027-01-01T00:19:41.624974903Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-mvvrrsj6/request/005: '{"Time":"2027-01-01T00:19:41.655585085Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":3,"Store":"cvlc5gse"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711","Cluster":"137e40aa-ee53-48eb-9308-432e55ee7525","Confirmed":1}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"3b11563c-b2fe-44c7-b6b8-7f64cd9ff20d","Hash":"hidden:FYSZIOHL2fiO842Gy1Y22dBnSUy_65X5FgNcZHVJwzRtoLLR7XptIyBqw_3ZOsThwvMaK-0JH9iIIspMzbk7VvRflE_A4HMQqHk_De8ch0w","ResourceVersion":"664","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:ulPLYXXe1-MAHwMbq5t1Va6NANvSKzHtSVIWLynXJKoghBGxRFQP8drXbjm2r8d6","Free":"{}"}'
/mcsync/inventory/plain-dzo5nn2u/c1/: '{"Intent":"apply plain-mcezhmss","Cluster":"137e40aa-ee53-48eb-9308-432e55ee7525","Confirmed":2}'
/mcsync/inventory/plain-dzo5nn2u/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"bc13c236-d6cc-473d-ab64-eae3a15c7d37","Hash":"hidden:6dmIvBmTACUsxAvgw_q7NGMrKSNFBNN4V26O5IhLKYMVXzaUrfU6ZmSDLnZD9kNM3obgDuKRv4W3KRf5uEG4UEtX1yyHz_kJY6ctRPeyhqY","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:gQ5OjVQwg7piKMPbfomDSX0Z6tbywGfXXFL0Adg3g6F2IvVfxxSktgGQFd7fks3d","Free":"{}"}'
/mcsync/inventory/shop-xjkedl25/c1/: '{"Intent":"apply shop-mk7ulhs7","Cluster":"137e40aa-ee53-48eb-9308-432e55ee7525","Confirmed":2}'
/mcsync/inventory/shop-xjkedl25/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"0353ce8b-1f36-48f3-8015-07a08a92b175","Hash":"hidden:TjqE4EgxGskWvyyzk_CojVuAV4uvrZHbGf0ftbWqCClUfxLDBwqlW-7Ux1iDbbyG0lEUzD0GvnOekmKO822Gx7_4KTwpgL-l8f-Ca8lhLvc","ResourceVersion":"656","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:t6WC3y1913bRza7oZdTF1U3ucqx9QbXAShhB7yRzmoXetLx8s7Zwpmf2AOA33rsY","Free":"{}"}'
/mcsync/inventory/shop-xjkedl25/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"a1302dcc-d637-465e-8d59-681e28f2d72f","Hash":"hidden:PlPwOM8OvSn3BJG7JY0qxttUVvDW3uRGXu7wNGjRPlw1UxhMztyvTsIxmA7Dxk9RmqlS78EuLJrBzzPtLXn3_ITKFXrzBlTZm6VUZCQGlUM","ResourceVersion":"655","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"hidden:rP5HvIbyN4KjbrYZ02dks4uPgMqrfOeUzG_thTAkgcsB181s-2QGnsFc5bnP62lh","Free":"{}"}'
/mcsync/inventory/suite-mvvrrsj6/c1/: '{"Intent":"apply suite-xe56eshw","Cluster":"137e40aa-ee53-48eb-9308-432e55ee7525","Confirmed":2}'
/mcsync/inventory/suite-mvvrrsj6/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"b17ab1db-622c-4a39-9a7c-704d72d92afc","Hash":"hidden:KbclZaAMXKzQhiNVGrZEsOjJGqo_qV7LOC4w7K_a1rpMoH4Q7iAYUWrfCnpaIevDMqGGo7By-qkAP7nVNfUneAZ7DYdGmXry3leWe9mERiU","ResourceVersion":"660","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:C22lG2BEJ8yxoOxIKvUu5lXUJ57D9fOVr0jFc-741-2T9X8OvZI6ONXvxLGeOzuf","Free":"{}"}'
/mcsync/inventory/suite-mvvrrsj6/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"70a799ff-0a6b-4bcd-ad14-f57d5bd4e930","Hash":"hidden:uED_KEzy8vAA-w5fEgF4cMuIklpEqHE_VPMUThpAgdReC1fCocEANewS1xWzODqacPTsvZe09o4480JF1jvJAYDcNgYPwoh4Fy84xxYCD4w","ResourceVersion":"663","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:LDPVVk8K7wUpZ4_ArYbeJyN_7VzJYGSgjwc_SUYALSeVGLbWmWOHptBX2fE8ippg","Free":"{}"}'
/mcsync/key/dee87dae: !!binary IXNlYWxlZDp2MTpkZWU4N2RhZTqSlvtsXGVyOe0uYfzHSq3GdbCXjx2tXsGSCLCE
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2027-01-01T00:19:41.694401444Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T00:19:41.694401444Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/plain-dzo5nn2u: '{"ID":"plain-dzo5nn2u","Name":"plain","Head":{"Number":2,"Context":"plain-mcezhmss","Created":"2027-01-01T00:19:41.210980951Z","Digest":"9caed3456a33568016c0756171dd663a","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T00:19:41.210980951Z"}}'
/mcsync/lineage/shop-xjkedl25: '{"ID":"shop-xjkedl25","Name":"shop","Head":{"Number":2,"Context":"shop-mk7ulhs7","Created":"2027-01-01T00:19:41.072809947Z","Digest":"852fce7f2dff3a58fec03c811810f52c","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T00:19:41.072809947Z"}}'
/mcsync/lineage/suite-mvvrrsj6: '{"ID":"suite-mvvrrsj6","Name":"suite","Head":{"Number":2,"Context":"suite-xe56eshw","Created":"2027-01-01T00:19:41.624507315Z","Digest":"94329f308d2a50044ce929b99302d61a","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T00:19:41.624507315Z"}}'
/mcsync/manifest/plain-dzo5nn2u/11047c38837b90ee1f655097d19b61d1: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-dzo5nn2u/bf8a5768bcb720247494801c2a214093: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-dzo5nn2u/blob/4eb028c56bb45e11d079f0da20dc402a: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrmex173UVEO/jPf0mCU3dcsGeXTNRNz0vqagpwru2Zb+
    30OirMJvA2AmuSmdBV1sBl6jjiPzUK3H8FVbgMtn1y3+wly5Dkwxq8KXyidYFTE+gk6Es5
    eZaglGKhws3WkIweoE5u/vF1oPjTeFjCzZswR5O840JjvQ9r
/mcsync/manifest/plain-dzo5nn2u/blob/09fde1da457351a5c8a8cbe0aff2dd87: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqwyhT1fcfnzc5CQDE1IsKFgQY4tqgjkDI0ADukfM/z/6
    QOah3tjIQKSkLvoRzZ9da453tR38vCQizrFlHozmf2kTUlDWD/z0k89O5Xgx0vfPWzOAnb
    15JYfA8SnGlR/5RGUgENgJaUBpI8CoqRXlvvDck8O6scwIWzlTnbakVaO+YmtIihgJgM9n
    11quOWFxkimWHN+2TQdeAPVpM=
/mcsync/manifest/plain-dzo5nn2u/blob/95d9e678c9c313fbd29f4fb34469bdf8: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrYeJDBZLg9otO9eEnO0cboIUtUNqMRVgxT+dejUlzhYD
    Y/qpZMQaMCljpP3h2sO2iQF/ZHnJt8qLRhPb2N0rrADur2aZyqzUpzNoHiGw8d58LbRqHh
    SRKThv/z1mfs8pmZIlZNpyHr9DZYJMMpIiN5Jd+RXTcdj7RDECE=
/mcsync/manifest/plain-dzo5nn2u/blob/0499607e3cd797c1f771b381fee23bb3: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToy38R61D/06vQMl1bfgVoN7P1uwUkPT/Ig0lBC4EiXXk
    uY3D2qvMJgX1ejQsZ9QZq8AC7C6Lc+pdV33D/MfU1ae8mE4ZuXkRoR2BS+V+sSudrU73Pb
    LvUSwGP0RlYThVCarxCQNPNfEMIK1xw00Tnfb1FkIeCCq30VmfdKqPDPuAMrFLrPqB1rAG
    Ckvb0VfHDWUH1HabVKGK3+vlU5Pj9XyqEpFNOGiw1+jY8AMtuNbxUnahMVJTblMT9epUOI
    hD082xguJhhuIxwG25GkcG+fomDdzIKQDGienBlJ+TZ4azb8LZfdSUYQmMiNnUiur3FXi0
    ETT4brHg7woghtF8dqGPgThPTjoaHnvqxnaQPn06+Ax+rFr13sGdzvqYQT3pDek4Mrf07H
    Ip8MJPs5jx43cBrPqWLbUK8wFDInLgMokO21+2o6mb+7Nq8AObQyRQVA1+jO
/mcsync/manifest/plain-dzo5nn2u/blob/9974152481a2db6d1b6bfe74711b9336: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrKKKDoz62o5lglUt7wGkLR2ogfct3uKGnSy7XGwzrsAN
    IPyEoJi7o6vIPQW67Vqda3GhzmXKE3TpERXWRwui7kcS6Rzb12jqI50WRbCXKMfR+A2d/y
    bfc+T3cSn9ubkeEKgh1p2FDh83DcEBlsw/jvzvVMku5i77FUZQjQJSg1Og5+RVebMQZZPg
    m3IoVHxv2xmlOYHrdszB0RNa7VfD/0iKo6kElvqmlTXb4wUfxte8fggq6fOUeZ6GIOY97g
    cOeTmqvvZhT6PP4fb4fE57IzvbclUBQCTx4/Tch8pArgkZ6oGLX9TUBtOeYftjBvt8X/af
    DGS7tET5Ny284h8VlwFIzc/nQ6CEawcolAn6aSNWEwOrr5HkY65slEysMS0LORlOAXyrZ3
    00uLDi5o59yZajhK3/jRTJtDpeEuDeO5wqsBgl1Fck7+bvPjEIB/TK539JM80o83
/mcsync/manifest/plain-dzo5nn2u/blob/a8d37ba9a93199bfc18a2d91bfee485d: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpr47LATf7B90Qt3WT4SHmsrJPF3Dhh22ygHHd+8IznWa
    emamqP1aMvhs0ZfB1BgvZPTQP7WRNQEn+ZTcIhFoTitmIUa6q8YRK3SgL7DwCa1pvvk9ig
    NI/Y34duOHo4yUYccUDtR4SKFijR/GQXJgEHACWXV/3gRrSsT2poYiyUqwUNno2sYYINeL
    0b6Mt6BkXFpbNwe4jYz5+B3fk=
/mcsync/manifest/plain-dzo5nn2u/blob/b022ffb9541a078e93214763555d7b36: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTquaQYhPoe/hhLKnqzSg7taPot3r1gpRjpQ+rAsg1M81Q
    QN8Cs6l1WJ21htjI4+cMeI5m5DsGfDqEr/9ED9dpXlAuvh2RZ411qKJfqyL9ASv+m/BqEz
    dpn62yJ2BIsjRs9NZ3glwtAFN2qu6a9Gg6LemNhdQRI65U5VHdTpoRvpgIQ568KNFyxgEC
    LwZoUyi6aYfe8dKypkE+8VY6k2zDgOrquya8hAbfVo/1xTPnYUDOfB8JonpHSETs316aGS
    E3Nlb3QzDoJx4w==
/mcsync/manifest/plain-dzo5nn2u/blob/cf392ef1cb5cc3c3f945421b78108a5c: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpgEypDE+wa9z0EP1aodfRfvuhHSqmroUgtkFbGGw04pG
    M58VqK5cOPUPaQlA8L+o71+NJvuWZkPIDb3n3w6hM26PnM0I/M4FHMXMMQiXWNJhfzzzkh
    bDX7peLpeFQE1I6tYaui8d8ekw3EttKiJYW7O/ZGCwIZgprOv+2L2yV7xeIQnP8of2FjjI
    hrXYxhzkXkK5pv5/eoe8pjtY25s3BzfnuRUMh2V0sBsuFrnrpI019If6R9KgNuVKparT6/
    tCt7XWWTf/qRxzrPGcgRqlWKXnk5GtioW4U3BuD9xJ3CutMgJeleTSrb5oDVgMUlJPXbEb
    88yUg2crw5vs2+
/mcsync/manifest/plain-dzo5nn2u/blob/e3282d7b34d2929673b365ed144d2283: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToNbyhg3NbGqC3tN30SdL9XdcIQbrwvDJyVzuw4hyDMaR
    nXSmVDfmPPF+OYKFt6p5RGRyaXKtcUzo3GV82MCSxy4Ax4NQydeH/NW/4vXmQMZ5KT1a4q
    z743uM/cNhXg7nUoFdqfjIPbvKEqw96t83FXzrxYkVztIJTq
/mcsync/manifest/plain-dzo5nn2u/blob/f97615b12fe6898db218cd24b448ee58: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTojMEH3SmDcAve3iN+/L9sdiEoAoLo2MyCJWtMXb/VYJP
    Y2RrBY5xU2lbMZ/xRq3lk57srzLHUenT3695KuQUvEF0pYOQTNytcYhhVnnLAMpfdin3T1
    y7gwl1VW1VgDnYdjHTasCvm6QM9Fb1qM9U4h5JpYhVjbHY8/QTVIyx5caE5MnrRV7Ekym9
    GlBhKdsY/87CKC2oX27PIuoWklpb+aukkMAYbXI/77k28vZh1dtuWs+EoSkLrFPnLd7wC3
    1+a5DRF1Nhp4Lh+qCyaMzuyjYnQQBtMF5/BIzplnjDYaHGL058kGbDFO/Drz0AnaTxriiQ
    nkdaTFTDCAYLM=
/mcsync/manifest/shop-xjkedl25/3edaf5ff831cbe30bbe1f9105e407242: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqmWEaezkRxXTEl3IYTj3zkAHdnV1he3fETVvZxHk9uzm
    cB/s7zLXjxYcKQOM5LEQhciJ4Hsc7ALpd35DXN6AJ1YM8Dss1C8YLLKnSlgEnc4Lk/IEhw
    QooSq0g6zGsf0NKYZvWl9nIs1nUp9OpWVXffLSNZUgKmSkoUHNH+tQlr0CTRdsgOY2qXNZ
    CA1g==
/mcsync/manifest/shop-xjkedl25/5f05fef334f37edeb10763be8d6a6826: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpCRX7P8FFNZKF37BbZmTp5OKw6rDDcb8qoVfEJOVQdxZ
    7yRk0iVGrA1asjQXgZASF3g1ai4AqlZ99xtx9/7YPzzVUQA+txlcxVnzQr8SysXnonL6Jq
    718nrZSeClouLOtDNpniVHae1BxuEuTvyI6n
/mcsync/manifest/shop-xjkedl25/345976960be784b3e1eabddf5374a39d: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrf869EfH+bKPOD1GYMu7ervR/kPYzkSScrLGasRfK0tA
    KLENNVWTU4a5a/NLcTmV5nZakJMrPnA6n/dMaamu/mXC6W7QGt0M6UMa0u/gsXBPspjhuE
    sH1cQ9WBjPBvsy0SumbB4jIqNVUpYNyoJWII
/mcsync/manifest/shop-xjkedl25/blob/0eb85380f8ea3ca9e9c86ac8159bd310: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqLY19on2VGmY9IHkQmb2zG6EcWGT2ZcxywqAjM7i1p+K
    Fx0LixxTaDSBpBTVI0tz9LYrLrJHCMcUFIoh2QzwjjtBZcFicbuS7UqIjjyrhSP9YOvOpB
    fVhJpoJrRXdNQmIxrUuIwJKyfXwka/TOq2vPnGCZZUe+V73X6qZeO2haOU0zlbF7Mht381
    THcl8hFz9zbhJLeAf6LXTQ5o+5CEevie4OBINrbiTPO/aiEN4r5TjzgDPlB4vdG34viNIY
    hqq4LlIxa5CXkhglaoqaKT5rPkT5wITVn1pi/AR1QYuBThCgs+Wsb/S/2Odn4sSv0FlOaG
    4Z8THbDYL9gEdhjhK7H9bz0JYU+ealkEzyDn1dWmZPwLRV9PsNv9JNTlBN2DCaSu0I/MWc
    j2DflJ3QuFaFTuLDxOZHFTeex9VjqDyZdMdPv8XJXIxlxeW75GiGxwd4YkJwcmvh6JhuuS
    adWS2KTtlnebqUvSQV2h92JGb6mrXGaqY3jvMYdwjHdw==
/mcsync/manifest/shop-xjkedl25/blob/2a839082ca2481d7837a57c17ead5421: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTopG5X7r0e+MsOy0MVURrncla/BX2neKTJx8roSoH3YCJ
    ntgtPX1v8hBIUAu/ojXMIEtVijQs/WZu33Qhnujsdt1K8GLLH8RkQBcv6YQGQPvIOeDjW0
    tD/E4ZBeuo86foO0JWgzmBUsN+y2YUzrAktUfR3U6rt6wXG6KiXmr6mZK6wlF2sih0VlsX
    D1+aWzsgHs+rgLpU9oKGMbWQx8UwZbScsmHhaUsWhpceYICTjUvl/9kIdamjg00p4wmLFJ
    AFKF5Z0HD548LTaZpRyb4pYzyOFPbDih2IYdvIvL/VXjF5h62KpjG3Az/Ki/jO0BrIL59D
    2WEiYAjQ3bkfifGHI=
/mcsync/manifest/shop-xjkedl25/blob/5e1d52d86132d38f72209740fd9eaabf: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTopn/2ivI6ol03V7Ck6YxzwGPpGW4bQXO3NDSW/u8tP/3
    ZOVKI9+gU9khhiWfMdghvs8RfptBo9ZrCZXbT1IOSAUqpHtxBASKcrlWmegDKdN8riSkCN
    f2pFXsigBORrO4MsnynCma2KIzWnH/c2cpPnv6mh/Ut/SG/f0I5ONCjBDkMXH6M02H/6bX
    vmOXgFgh/cAZcTatuP
/mcsync/manifest/shop-xjkedl25/blob/6c6df60a47dd3d01e16e9bff16760634: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTq141mKLHcHtuveFK+BpEzHGZpSmMujpQ7CpPSNjNXqEx
    oyzuJn0kS0GGDLVKl91C6ItSiVi8913N5FjcNAkU+tiWIHpB60yjLoTqY3Jo3WBRf211Tr
    3uKdTXMMIHA82Jra2r00Rtd2k8VZAjWxM+hWgLJMyeCfL2CsrCrs5xYmO20V02u1Cp/+1L
    EvlUYmsbltHJce2Q75ItKjAp3mjOXc9m+1DCEJCMwOtiyN+37lGE8oMs2C08SDOQrcyF4l
    up/EehkdcawgWop6Mb4jK4DeS39u+Dj5TP+Wa7ZFbC8+NtPvFAPAJv6WyL4dSWS0T7H5Df
    ZynccUSB+l8raEp1i5
/mcsync/manifest/shop-xjkedl25/blob/21c314e80481238d2cd2be23c8281dbd: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToqGYjrKk3gvyPyYd3306fWZ3aZv1sfbD/mT6as4jnUU/
    CxlwsEdS9ZPsP7YX4qpAdl3nfwFAg25pZntHqj3J5StUs2wpyrRlzW3Fv+rkgrLyfiuHnN
    nT+qVkVStIBgIN2+Bh/8ZAV/FPp105KcMwrQCGjy0929aGCpG4T0z30OC3phyLKQBJyycR
    fvhlc7dmmil3e+veGgjcSL
/mcsync/manifest/shop-xjkedl25/blob/41fac87c5a11396c525866f3eb71d1aa: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpCJYWy8+K80j6B+TuPz/yLxRGfGAMfJ7dIepgSdsIbRW
    McnhEjQYRBSKHnoaYF5Ed+nYJsHwqaoim1azLw1A78nQc8j2qZCCIDDsmAdB8819V8Qn2P
    fgrBAmDY1P8z3GjX28NQ7NcOkqHlS4q48VD0maoPZpBW3SbLpjkbW+RrfWMMOD4t9sgyaL
    LG6R9g/x1Lqbsa+URKevhL
/mcsync/manifest/shop-xjkedl25/blob/46ee94f589d7438327cc74d5bcb0db3e: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToCgxZ4rTbSbEUHiSHQYy/7+6ghsNuO8rf4jBtzmB/v00
    +hV6TOYy56fwzVQAwBi0iiZ6y2koUdh2b/0AoFqV8rPn9vNySSASpeg9+O9GeLEDF4vtP6
    SI1lmaS4zjpsqgSQTM04uDdCvuDeZRY0SaHXKvyZIdjmLNXpWUA0x3yUZtiFfV5SpJ1euC
    bZcftH3drbmhp00UrdKdhMWRTTW7O6MUgOVZ4=
/mcsync/manifest/shop-xjkedl25/blob/81da3757ddf7f9f544427a4667c3399c: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpdhJ/714GBVOdOzOczh7hvhivrtV21AJJfCbCmLersOx
    gHyLuDKhy1kkg5NY1rSwvjDHhMA3AXLbP1XnthAfgIZ4gNfU1RC3vWCw4ZAmFAAOT1P0JN
    TyJ6aPFTN2EA8npzGEtWdvKz7WsfAbwZ563zHFvIvHvYOEtBOBiBGbyV+D2cFjJbwEHpO9
    qtnIwEQB7KUba2RIsz
/mcsync/manifest/shop-xjkedl25/blob/c564d59ec60477aa6bb3b21c9035d1e2: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpaXN5gBL3cmA+Pf0Q0W81pZQ6Tu6AEpb0DDR6k12ddf5
    6c+Hpz6mXa1rpoGR/VRXNnh/H8OILUTdJMCbA6wj6z4Phr7N+xe+QLa6gjF/rUhAs36Toz
    l+poOTEoi2AXrk2x2pQ37w7AzNPRcH0DNicZGI/zDvq3Z53kjLyH+A8vZJG3qZrCaAvsgy
    NuskKjTa5Ljr9oX70JndQ4Q69eTDdHqYp6YazkVaiNsOTFClNLx/lCX4qHPKdBxxS2oUSE
    hCl4aiAwlK+k
/mcsync/manifest/shop-xjkedl25/blob/dd99f747de47235b6455d6aa9b58706f: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpEdHYPQCr+OYoGgJLD9R7kypU79Jxo8VsvSVQImM47L/
    IBtpYVGIKlpzuQhdpCp06tpgJzD0fvHPA3DGElWbSJg7cwH2GduMZnIQ97wrzYCZsiRk1M
    DzdSwlxNlzotGQtg3dNC2lC5IgrWEihR99lZ8vfjGgfxv7YGmLJm1l/nP9A31D+JtYODEX
    DBHrcMAlP6kRyCsIneE10q8rn5iaQ2hsHgCoYkgCQZhWh++6I5PsKI5HtDxJuEHrRI8caB
    1pAj8cLU/I5aWjTeDoZzpQdOhDAdJcQYdzJq478YaEhTzyPTfL6pe9It1dt9X3jBmRsPV/
    WKDkvlAsyqogpiIUYdMQwjVltrYBOW11TfFZCd56X2k5rtr0bytYrr4+5qz+kWCNR6Pv7g
    AWFsZvtnXu5cp1piv8VYnjIAWEhYmBGvpUgU8cFvyusfToiEpXa9Ok2vYV3CWjMGJBVAwF
    rwrf1fNxKz5o9Om94cwAF/IYWfilK6oUahWbrgFl21
/mcsync/manifest/shop-xjkedl25/blob/f60ae54a012ab6ebfce9dd5cc181d3ac: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqBa/PRK336r2anyNQzhr/9EGGIcZVTFMIyVzyXW5/cW6
    HuR9x3IdnlDq16655FqVlqX8TTYNCCQcgfhd71C0My4D15Olr4KSr0ancLCbMVFRMQ8i+H
    Z0tFaM4fkY8EvMfo8QDrhzTtGEoD+p87OaaO7fBmBFiR3SgIe9MOF/Ork8a8WUI4sv/Mfn
    04NASSaW69hhId6/xiv2YrWEv3L2TwcRpOG2I=
/mcsync/manifest/shop-xjkedl25/f076f1e50053398033f29b302c429f23: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpS/mofLQcZ2oET4oCvUefcgGyv9/ZL8zifoDtLuphowb
    ME2WWQlmUzWELpvkVCWsEFZ0ZDER8Vgww6I8PyG0agQIP+0Joez3532IzAMtC38+zLfVLh
    mJ2wjJ8+n6XEAbCyi6hBtcB2LwrdG39IwXvGD+u9cRAvvNUJiTSaVpNlkTewxn6ayl/90E
    YNcQ==
/mcsync/manifest/suite-mvvrrsj6/53519c2fa715f89cc04f1673461eff38: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrg3qmxBxZhJtLSHcVTh+37Wec2sFFUroxQaGEKtoakqp
    Du/W9D0wZXCBDPFnrMq8IoB4Du793heMXDZ9Ou1M9Z0eSALVfTlVkaCwWjJ5OujHAHcdbm
    u9Ey+iTDUw4thXpGWmUO42TC229v7svUH4tbK2FOy4uqwBOgfoIOmQ==
/mcsync/manifest/suite-mvvrrsj6/09980945a6841af9908b3f161e878494: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToHoSBN0WjQ8vDN+UlSaqA58PR4EAlW9NIx30XcrzudSB
    Joghhcrk+W2UVTdRukFcYp2Vf8uk5ZAw64jcaOoAGxibylLK2jOjF7YOcGLGff2k4x/YoN
    KuBM8jQjIUMdl9OZ/ieHSoXMInNFOiHviEauSAAxmvYCbacGZu9fRA==
/mcsync/manifest/suite-mvvrrsj6/a75e97fa1e485bf3fa4a41841281fad0: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpLNaYPBNVYdlKz6wSIwZBYvLwcb8aJgaBlj00Pa14NW/
    Vej7G+0bWXin4TGpYWSA06BRjyHmH+JuYlJX+NNWQ4uxG7ByqHmpPKSKS/4rw5Nc3yCcsu
    envpQtheSPQncp9yp4kn2/u0n6l3Rg0OM2wKv05OWf7ztUf/7Qzz/Q==
/mcsync/manifest/suite-mvvrrsj6/blob/0b370af4c68dcc690d4f9e95099536d9: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTp9Iq+EkbiKfhffjFY7luJkqeX1TojPK35T/oEohb5cF1
    JTKOXK6j/0d4HGsfsECiA+jS5bHVB//LwN+rGvV60X3hDvujDteRkKMOUSBhUzxoEG/hdV
    BmbY93NQrfgNGjEdm/e4O53YfrZ/AfenOrcYYmmUptQOSSu7iikeLYVXUAfHaexnBG6X+4
    BDoMcJbg+S/oAFP0hm+xbwUqjHtZ/afNsu7rKMzYkPhKQ1njEH1OSs3/rLWT18wxSZ6QHC
    GDLRbV9fiD3egGVVC1v60u6JkamGNiyuH91zQiM/hny8Kfv5tYVNNh1au3f3fdC3LDkXPB
    HRMw==
/mcsync/manifest/suite-mvvrrsj6/blob/3eee7b3646dc7d96253383ca00f5119d: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTr5VYYcsP0OLyEqfnT4Ad5x4I7SQixiXdxizdIVzf/PFP
    iitCilXpLKkfZV8Q09DH5Vc0rSJytdZEeysmkK5lkaGBwGyVytpEpnBbVCRbxai5uVze8/
    TLys+lfVPBslM1oafJ5K+jpVdrwT6MEXaUm+qLA0PdeiFoX+NEzNmUWGdhN9MK4C+3yYVw
    ==
/mcsync/manifest/suite-mvvrrsj6/blob/5c480a8ab04d7366985c672b6802f206: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpFass+mDjajBjyGN+piDj4i+hopjn6jkWagPnrln7Sls
    cWrOL+AfGCQZ9ZAS2nrvweFN7n0ki48LuFHiaFdnzhsoZsi7QyPi/ocsl9W6WkxxaumX1N
    RgJLZXBU/gDZU1vDYuj+34SXIfBfHOTrFX5lEsMZKLKfT+J1h4oWnFCnknzT9tk6wGgNWT
    ZhNhYGwNx9GjjQXKi5miopqjsU8pGin7lNUjviVI6XogvTfvxAw77ihjfzVvXuDB1c5Qfd
    2C41SeX88Riva1PUVV8N+oatwmqLMkRUcGDxYsRo1unt2HwWQ/IfkRt+TL7eKLoDhn1mql
    o6sEyz0Bab8AaIpF2urX+OzVmPg3Hw/Z1qse4EUihvL/llGCMNaPXspFMVKKWijDZR/PX7
    KShiUd+2Ip6tSKSKMwYWlp8m08V2ApirNqmrMSPPCl5xY1k9qipoekG0/ufPhWhHjiQrur
    7yGT6/BH0anFtcppTix4N1UZh08npDKLVjQv40Dc8uDhp94JWI/zkv8VBAUs50MtDMelgc
    /q/UW269UYcoJGK5xfiVscxcjb8tt7Gc
/mcsync/manifest/suite-mvvrrsj6/blob/9d74bc648730b97ff74d99e6e9ae7808: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrd2KKSI5voIqLE/wMQW7wymIbxhK+6EaFQXLCc0/6uOw
    Z97c5sIkhWGnMhSjFk+Ogd6+eMfXXeLyQd/bKqN8+C74pxv2dEd4R5KjkE9Kz3ethlz+bP
    YW+YlgCRQHWs15BqA2J+MMVxPANn8MFXO3M2xTRN57aFYbg53bZw+2NDapfbxIPckend6A
    ECP/DKDpaQK673tna5U2zhc0hlKrRAcNvq3HY+AmFXkgQ2Uyxys+lUP9XLZDPuAGCg3C+K
    ewbFEiUb2Ld9viWYFbB0OExfnlTLEoRa3kX1qtUpBy2j1cq/xPPjFBvNOFdimUoDpoSyH+
    E+jBNpyFiPiMjlcxvINIj6/CKptvpda7t3hhrP7AHDiMJBw8m+xiOfiSTGepydrcEi/GwA
    Vdl0dpkKheGhNjF77w35ZhIM7TuOJ1a24ggbtb4uywDpCnDjfWUrTyZdPLb9AuX9CLiUk1
    Q9z6vIpsyjhrkW4tLz5i7zwyJSR+lWia+gf2H5S15OFBuwgc/Sn6A5B4VrBdHrk1zVJw2R
    8DZEyBb3NEike6/VOKd9JuR4l72j7oe61b97xkVDEozddF83h+eyXU8zaUF06J/8ebyeFk
    PzeUtmnAC5m2Efh7UD8n4YhKMQoxl9OvtR4RyFwBc8RTqDacimVMJ2fKUe9pebgeH5+NiL
    fbjba159VhTsyNdVC5oQBuRmfZ14yMhLXYZLXieQiOMlN8YRc9SMnZVFIOFbSfNnF7OJhV
    uj25v7On4eWzsI3JrFWBDaRHBryFDKGQ==
/mcsync/manifest/suite-mvvrrsj6/blob/479a7446419483cf745a030c257b1f14: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqRwzT3U9Q9xoT13VwEanbxrvCgcPu8pma1gl4RLJehVg
    yTBDDQTHjvwgba1G1687IMgkTo6pyBVA+kXInUwPclNl5cbIhWSc2/JbkZrM/vxznMMuwY
    mqmGnvf9dwo+ETT6jVU/KvRW1wkC7VIpcmryD4A4X+yM9qaAhwIV31bEbfFkLwMEHPEOND
    fyMz/ynlCslpKEsUGNKoUYNBf2vacS5oclgtjNpTbNzT6sd1tOiINs/FXTUr7kxwklyyLA
    FmBSWBjpxmDfc15nzPpps1G8WY0=
/mcsync/manifest/suite-mvvrrsj6/blob/479f731020eca8ec536ef251abd86332: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpyxQyORrX7YNLxrCgrr3GKoxcdVfMyJiaE9RML2fo5bx
    S2ax+adXLxqcMLvB8TiDHigy/gRasjLsmcjWXvCkGMMgG3NxqrUI0GIwTFRf/CXBxQbekG
    6eCdVbbxPvGUoI3LLawrW7tW8o6ISOWFxXv/6gSWDtFBaG5KfMl1MD5EkIOrwvttS3z+/f
    6Y
/mcsync/manifest/suite-mvvrrsj6/blob/7467b0a73fa7473dfe6c2be31f272aa7: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToouo6L92M9aue14TJbi66MbngkQYjqKcZQNxkjRsudSR
    3MPP4/xgY+afVlar/U3C2PJdLbRbmE3N7mU/iU3TnwazDvBRK+6UdTw0Z9hoJZNQh2VGlT
    FGs2lfbC5eWVRiCe7p4o3yApHL5UZl93ZbeDHGCq+4qsg0cOCTWDhe+ME7xqn0DLKg6lVr
    V7kxqTJS+jy80IaW4jSN2x5+tqWEiE/1DhRAC9z+mgy544tT4GGdXQXZpJ3QSkz2j6ER8J
    Sjh5+BHQtJFDtqSPK/Jq+C1nIf8zUhdocuNRInmuxLsW3+1aIqcv7miG3WpgQD+HSlKRwe
    3918UQKbKD/XDW6EvZfsOrwaHb+p266o30FMxsPJWsyZzEX68XGdrzhJxexp+ZjNWvzT/W
    pvlt/biJ3qtzDOR3ruhGhMXuT5Qh8fZkcymf0w4WuB1MGYyAETatce11eB6YNFNe2eLm2g
    j/4mypqFuiT8fFBZKfMDfPdHCCUAqykYEjZiMqEDk+pEUCHs3aP3u9/HzazpsBU6FIcW/o
    fE4bDwJEkxEPQrLS9oq1UynE0v0ZvAh2+X/TSsXiNpl7nUNqrg==
/mcsync/manifest/suite-mvvrrsj6/blob/86688ee2f355d74fa95cd4d6cf5d2460: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTp13n5SODnA01zG5r4Nma5CPMjNBXOMtbe83HoZrvj7gG
    FeG8oNNVs0GMhKFB9oypxGNCyicxBSCHWAKmk2xPQtfZAPZ72vmrZeLl0JY+mqgz/ou3ZP
    +/hJppjG9ADl3GsJ+R5/CTk+BEPAsD9IRFMjNRE02u39XcwfrfDnZXJSg8jJ746guOFPKj
    zYTMq1zK5ZtxiYXglTTVp9JlN3mQ1ctFny3s0XKViIEu0rYCBAwhzH6y/CaQm1EfQux2wc
    JGWibBHNzJqU/d9sSQysoLqJQXBWyKIyrVDCw3Gd4lcJACqEaX4b9idhPZZ/ebkivQz0O+
    iOqxHneldDugkM8SVtXNTqUbUnaJ80K77yxevkipCcWUZawUmrxzl7b4YNpJYDUfkoHfn7
    Ios4Pm3ySOLqN+YUeJtxXysdqN+KAMAlrGyPouTPen+mbkvvKbaHzpvHhgF4KVLPVaZOIW
    YibECgXV+tUyoafWs/arLgo0mYwSGjURJe2+wk2kK+ywZPJZWpORu2dOyf9I99o74PXDnm
    SY6sdV/1FkmU2AdUy4RT4BLhV3OKMX549Q==
/mcsync/manifest/suite-mvvrrsj6/blob/327111f973eee6a885182954e44e09f3: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTof1K0X8gmb4bOe2wRvZlafoxqz3O/DerXDsiXS0Hrxm3
    03L7J9ayovBL8XsoWP2rTm53zQN+Vtvc45nAimMBLK0rhumve+AdkXzibd1aeAQLxBKzBT
    m+jN+Lb+MPRacx2KXstIEA31Ox/bgQxyDUCo9qgn5CtN/QFKhHS72m2lpdnxsjrgZDDvVU
    fkIQt9CtH+2mH+USbUAvZ9T1I0XYudGSfHXcPdAARZb4N0QOgVjlaJzdjqWxHiVAXPddrZ
    OAvErBrcfPtKlL9bh33SfZs1yaS8r9uIdUqCmHLaHzIrtUksoDZX3aLAUjgBekP1b7QnXe
    EttUq2l2a2G+RRTKZCB5VTuuhCv2FWe+WG/E5wc6LK8iEZQYmQn+iRbFkWUdaQ8EhKb+r7
    vabG7Lp5CGy9F1fEz20xswjvotsbh0rCq7/QzKXESD2TkIS8pG3OF/m4EFg0LOcPrf1QIE
    rzBXb68jOEwjgxKnDzJNmHdS7MXe5K+TzJZAY9vefro6jiSZzsRV+MPP9q37CYF5/YPYoZ
    FoMq+26iczJ3gVXtzej6gCVOFCVCa9YRhANXNBn5l2TniO16b92Dk9AOuRU6FZTusElX
/mcsync/manifest/suite-mvvrrsj6/blob/766565aad57fe03501e0a4732bcebbec: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqjEX1O6j98ZoXptHtpVH7sZPGgf7qf22QPgswLbDyd7V
    w2KyggWlsrLYZAVvI5iN3BY0uOXby+b/Eve+vg+gH9yx5kjh8D/khbbPiY9H4gS3unHxmu
    QQ==
/mcsync/manifest/suite-mvvrrsj6/blob/604733012b931b1f3343c044ce9cca21: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTq1AZQBdF6CpBxUYTGkmRZA1rufYgXc5osGMPVLDIYlAa
    j962P2abXntpCuk4473IUrUyseJx5yN9s0lPLE41QfgP7M065e6dZlTwjv+ms1oSsnZj1D
    bQs+LkwO/N42PnYzEZ50yt0f36HUz3JdRtFLjxw5ujt6J/S0PYjNHBI6doFHxoUoPPqzOJ
    ncfZCOz/to6BPabD0PVv/EQhaxYXGcyCVtBOdrX3PYlFce22fN8Zzrc0npf7cCnVC74XCK
    po60MWzHwFBErNaYnFM5/qO5iPUAO7XTNVG9FEd/Rl59ChAEieyBRYdKwpgHEmNQdcmjXK
    u2oO1OyKkxm9+vjMXu3xY6tYE66xh7sHHJO+BAPTuG9ytOhS0Rvd4HLNFX2nlGvTABJ7Of
    QkYDPDVo5qu3+7RlyWUDxhoXIfeNc59u1Br413fE7SAv5eZJKX1G6Z7bzQRgfYJqv6hxId
    mMdCXhq8X3Np9gG/O0rhFYNyrEqSm6RxGoGO8rG1BUNEzRZgHkNvKQEMRDsMpw1+uRREOv
    TqEZZyUKkBeozl7bHddw+6lpWi0CbbYY979sW3J+BNvZSQPHwy96gyFQyLtlDzelXo4oD2
    cK2xRcaSMnlHMFRS3Z0hZr2sWREqP3+Ky8P2mwiqKtjqZLhKejvfaox4EVzeQouZgMLdmA
    ztnPZ2XJM8PTh1jkVqFgCPwPD/SgjilSY1nq2F8V7yYzm+jNe7TbDdpYgnKJF6z8n3nnOe
    lao/uveWYMcbBVySkFkNTTfaB1nkY=
/mcsync/manifest/suite-mvvrrsj6/blob/cee2590426664c82103e41ae1c0772e0: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToThuk1UJa8rIstuEWpUu78DXMc14Ej009IjvWhA5kj/e
    vzmvKEJfUc03P9bfX+zI446NWSrB+FSmQ/ZRbm301jSunHMC7EWA/RVPJlWySmGeQZZYJU
    QxzXCEQpRSGakvGD4BmS2MyWorF0VkVZsHxmxHYcPfdmw2+d5GvqcMBMrSr2qLZ6HkWzpJ
    9KBG2fQuyQaJnQgHVES9fH49Mcysofa3IoPj9v4xwHHuT45H8V8Z6kqZcSsjpv4Z1fCoop
    2pj2OcqiSXDNZHwDF9Y+OadnHg9aCErf87ouzQdFMOj+ZVLtnns9gK98FdTUDKHOYmgjwA
    xLvqs=
/mcsync/manifest/suite-mvvrrsj6/blob/ed6ceb4bf47d2edf48dfa24845eaaca2: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTpEdvLP2MLmHEK2dHT02r55sLhIFEfRo97YG5ZJHrPNvW
    oj141Lzt1kif/GT1wDpckezsktDYELcw5K7QwL0HJZZBG26/FCXwat288rDeNAzOL2AXSA
    ViYDX5V8D+ncq3kGdpzf8gL8IM3GjdaEt737/vN9Q3zp8hl/s/rn8j994NcP6EYtIPVeGz
    jr9GMN3Cyv76PkGEqaXNDjbwWRbwzTf/eX7X2ivqmiGp+4+umPzm6fSGuBLo1tDNXz3Jho
    aYPv0aDnAMleI+5GycF2ewDTXvohfc9tU1tQRM3piK2AV5CmJBpcnBLK4UlljqWtjBP7kw
    J7HZ85asbG3HEDYdzjgXI27XWd1pFiOj1c1GtAyDJwUCqsIvrT8dDqMgwiPycLEdEJ/wV9
    6UWIWOlbJsa2qj4xM9N1VpGZZokCETTxkoVwo7KgvTmDHfNa1sg=
/mcsync/manifest/suite-mvvrrsj6/blob/efe8267aa38faf3145360037715153b9: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZToYtEsmCGcP/cR2bj7ofTH/bO9ZwsZfXG5+FVzDSnxAd2
    H2d9w1LuUGS6R1wuEP/MWLTCBUE1pDmqJ/N7yErxoOKz6+tar+YvsifLfBj0t7+DDWZsj3
    SriWt4fAODUs1f7U+86NMD03TgI5GiRMv+SQW+Vw2F3JExmgzLVQq80W+bWBZdJPiiqhCg
    QKVYOPi5f7HSE=
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-dzo5nn2u: '"plain-dzo5nn2u"'
/mcsync/member/plain-mcezhmss: '"plain-dzo5nn2u"'
/mcsync/member/shop-mk7ulhs7: '"shop-xjkedl25"'
/mcsync/member/shop-xjkedl25: '"shop-xjkedl25"'
/mcsync/member/suite-mvvrrsj6: '"suite-mvvrrsj6"'
/mcsync/member/suite-xe56eshw: '"suite-mvvrrsj6"'
/mcsync/name/plain: '"plain-dzo5nn2u"'
/mcsync/name/shop: '"shop-xjkedl25"'
/mcsync/name/suite: '"suite-mvvrrsj6"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-dzo5nn2u/request: "true"
/mcsync/observe/shop-xjkedl25/request: "true"
/mcsync/observe/suite-mvvrrsj6/request: "true"
/mcsync/plan/plain-dzo5nn2u/plain/c1/: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTqy/+JD3o0obnW4Ml0wRMBnCK8hDmBaBTEeRl5vP5XuAM
    ByDHPpXS5a47bhcalDff9ASPNBNgDE0UHUmp34JplcL6WFzerN5aebDtCBsgKh00kTRl/m
    CiL3cziHypJgpa4WcNm2kFlMOMPL8lRjUDlYsi2+WAiANpFk9OiQqBV7kC59ZlxTQXh7Jc
    dw14YCmgoEobGdj/+YiEXX61NZRzHXfzjJBbZWZ+PMifteWwHBjtZaTGTV2YjDry1aSkKF
    Mpiz0DKJ9uBkmjnBNABypJTC+uGdE2BhChPs5C5KJz22NhWXEfAlUtKr9isHR8nYQwgEe2
    ZPTdns2w9l8pUQVaEiVa79CA==
/mcsync/plan/plain-dzo5nn2u/plain/c1/001798762781192138: '{"Number":1798762781192138,"Plan":"deploy","Branch":"hidden:hXnboKNUxurczu5y5LpPp7ssixss5txt9ZrHLwfboTJtwur1o9F1pp0jSCb9y7ZTMBizWHChnqA","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.196342005Z","Ended":"2027-01-01T00:19:41.201905196Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-dzo5nn2u/plain/c1/001798762781219811: '{"Number":1798762781219811,"Plan":"deploy","Branch":"hidden:dA4dTSpl3N89rMGvXOv61HiDdmUIcLU-usjz-P575VP1GvffWmbbqfO4hyO4cLHC1YVKsrcg45k","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.222741831Z","Ended":"2027-01-01T00:19:41.226868482Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-xjkedl25/shop/c1/: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTrnNApptbUcY9qj2W2qrwTNlrOWlGt7RDkHKfVkTL37VB
    FvIEO2jlEGJrBuv8LVLIFTRfWYtV1dGaDlByKz7KFFAJpf+JlBFCNkxPTiOpT1XtTB/Ni4
    kd3Bk6oSIIL2mKJjPInmXuFxdLUgDZ+dNAQ7oW9TSa/AqZOx4sMg5zVgQu9lg572Hbhblq
    WeVZHf9ASjTZxNXlxbwhMhqXa/gDoefGJudii6JZfcbzreYnuwBSv68JU+sG5QFZsY7K+U
    mP6BFxT4XiOeG5W51b/aRGVvGdj2FD53PMy3GlluiVH0HZioogm8VaUi0Y5QkbH0TDOTOe
    MkxYy/EZYNwC7dgTkqnXIp
/mcsync/plan/shop-xjkedl25/shop/c1/001798762780934413: '{"Number":1798762780934413,"Plan":"deploy","Branch":"hidden:Eww6yDkhdNjiwTQOjQX-_SPgiC7OQIpaHPwL-8tTLjTJ5CIY-R8Oy81TA5zDlXoXAl81IL5k2Es","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:40.940938699Z","Ended":"2027-01-01T00:19:40.948757908Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-xjkedl25/shop/c1/001798762781082989: '{"Number":1798762781082989,"Plan":"deploy","Branch":"hidden:GoYv2H0Bgx4dJ4DHsM86sjpbMLIXs6aLGWDcTvb1KWaqs0BIWso4VHdIO2ogEeAZM-fjz95m9w4","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.086965477Z","Ended":"2027-01-01T00:19:41.094602815Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-mvvrrsj6/: "22"
/mcsync/plan/suite-mvvrrsj6/db/c1/: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTp2OkzNLA7uPS1wf3Vv7ODN9yO/IIqNRwaI//TIBZVyXa
    9y6zl7N9uHOxAJWVwBxVTLzSI7aA7dFqT3JmeQuZn5uLQEBuPUvtqqPcUQAiIz1oN1LMVg
    qWnYvG6IAsS6oS9ujjhgq/IgiMHKK/stTcB/NM+vp8S4gJxSq+QjdIuyPAzvCwPMXcAdVa
    GOWfUAcveyO0k9OzMW9rAaonGKZIVZzaGUcT7zITAdRFnEJrm00I0xHPSEma4oQbqdhjkV
    7tFPmK240ppY3n92Uaes0Rt5etPjULdNAR9l7VgiTLxWmCecjd4cMInFfH9vGDxoxpXBp0
    dEWh/AR16cFV72muM6Wvkma4BIEVi25yGvf7qsZI2vONRBCAJ8C2CXm8yWsot4ZLjL5L97
    BilCY0ztHx2vVVniivKFiV35caLdpFBatxIx6jw/JNlTfJ1lJ4ikwMq1eJxOFBnLYnMJky
    XqvnHbYTxSUhpnrkYbt7ylQMKmE1aSU5JEm1iMh3A5
/mcsync/plan/suite-mvvrrsj6/db/c1/001798762781519846: '{"Number":1798762781519846,"Plan":"deploy","Branch":"hidden:_i8sKvaRuuvlObnUovWPzJaZlyHhy4u-39H6h7zGQt70UAOVHZnCBKYjLupiIcflPAtDxzHsg2w","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.524487918Z","Ended":"2027-01-01T00:19:41.527459474Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-mvvrrsj6/db/c1/001798762781634873: '{"Number":1798762781634873,"Plan":"deploy","Branch":"hidden:6n5QmCLx5dXY5anQNqqEQlEJ1NRuit-AFbSBU46iwxfL_DVhOGa6d65pB00tCymtQKC_h0Vw3RY","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.638826474Z","Ended":"2027-01-01T00:19:41.641429105Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-mvvrrsj6/web/c1/: !!binary |
    IXNlYWxlZDp2MTpkZWU4N2RhZTp5XhH3KDvFvLEwLNs/24rldzceN0Mg5ovZ4Kno0UjrUb
    tsO7xACm+7yFVr15vYa8LOuMUGtywEt8IcE97T2D53MMrx+vSbzAufeKEYbpSA0p3qSotB
    o1rIJLprsDhMZst8Z79zmAOTDkusUVL79cG4UoMZDJ/gte77pCCqfLuGUxkvL327J16pR/
    Y+D1fPVBELVeu3Yo12+FYK0Mj+U/wwBbCh0f4WDd5lkBBGJP8ZmgPe+yh7fbctdz0QI+xq
    rrebZ3glacRq1Kvv7vGQoKgFDSGTDkZbk6cuKI/ffCIJH6jaQVsWjcAxr44gv+afoje2YA
    Wsa7v+1A3DB0jsH7gaeP+RV2cEphhsiE3bOfc9Deu9npkk1lW0eGAPAlcgi/SKYRAbPql/
    uf0VbsDrJV3PBGQOwJ+AhFVcK9mdCcHU0Wzo4NVgyjf/jbepSMdzxewBb/+VnUS5IrQSRj
    zDFXd3l1VXi60J/zv6RsOiB7spABrklg==
/mcsync/plan/suite-mvvrrsj6/web/c1/001798762781519904: '{"Number":1798762781519904,"Plan":"deploy","Branch":"hidden:8ukqqLXlZ9NKiE95xKkaO-arIjf1SHQZMJ2G_B_9pqYxMt2LEjSb6HvDGgxCDN3SIKq59HKtYW8","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.539014366Z","Ended":"2027-01-01T00:19:41.541810255Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-mvvrrsj6/web/c1/001798762781634928: '{"Number":1798762781634928,"Plan":"deploy","Branch":"hidden:7wkAo9ZyDNFWQYlEdQqxZ6Ea2anof_H4xRuj3DkG6E7du3FQmyF4TiNa7gfmHU0m_t9peIz_Jzs","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T00:19:41.652261192Z","Ended":"2027-01-01T00:19:41.655416814Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/reach/4711/: '{}'
/mcsync/reach/plain-dzo5nn2u/: '{"Clusters":["c1"]}'
/mcsync/reach/plain-dzo5nn2u/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-dzo5nn2u/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/shop-xjkedl25/: '{"Clusters":["c1"]}'
/mcsync/reach/shop-xjkedl25/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/shop-xjkedl25/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/suite-mvvrrsj6/: '{"Unbounded":true}'
/mcsync/reach/suite-mvvrrsj6/0000000001: '{"Unbounded":true}'
/mcsync/reach/suite-mvvrrsj6/0000000002: '{"Unbounded":true}'
/mcsync/retired/64b7eea1: "true"
/mcsync/revision/plain-dzo5nn2u/0000000001: '{"Number":1,"Context":"plain-dzo5nn2u","Created":"2027-01-01T00:19:41.186168145Z","Digest":"1843d157ba1f0fc2a09b4643bc73f1da","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-xjkedl25/0000000001: '{"Number":1,"Context":"shop-xjkedl25","Created":"2027-01-01T00:19:40.9229021Z","Digest":"2442a62528f9901e2c92577117d1dcaf","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-mvvrrsj6/0000000001: '{"Number":1,"Context":"suite-mvvrrsj6","Created":"2027-01-01T00:19:41.512794569Z","Digest":"389516b5cd070279106083657240fa1e","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/target/4711/theirs/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T00:19:41.703203421Z"}'
/mcsync/target/plain-dzo5nn2u/plain/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T00:19:41.226869543Z"}'
/mcsync/target/shop-xjkedl25/shop/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T00:19:41.094604007Z"}'
/mcsync/target/suite-mvvrrsj6/db/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T00:19:41.641430507Z","ReadySince":"2027-01-01T00:19:41.641561883Z"}'
/mcsync/target/suite-mvvrrsj6/web/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T00:19:41.655417815Z","ReadySince":"2027-01-01T00:19:41.655464034Z"}'
/mcsync/unused/plain-dzo5nn2u/bf8a5768bcb720247494801c2a214093: "1"
/mcsync/unused/plain-dzo5nn2u/blob/4eb028c56bb45e11d079f0da20dc402a: "1"
/mcsync/unused/plain-dzo5nn2u/blob/09fde1da457351a5c8a8cbe0aff2dd87: "1"
/mcsync/unused/plain-dzo5nn2u/blob/9974152481a2db6d1b6bfe74711b9336: "1"
/mcsync/unused/plain-dzo5nn2u/blob/cf392ef1cb5cc3c3f945421b78108a5c: "1"
/mcsync/unused/shop-xjkedl25/3edaf5ff831cbe30bbe1f9105e407242: "1"
/mcsync/unused/shop-xjkedl25/5f05fef334f37edeb10763be8d6a6826: "1"
/mcsync/unused/shop-xjkedl25/blob/0eb85380f8ea3ca9e9c86ac8159bd310: "1"
/mcsync/unused/shop-xjkedl25/blob/6c6df60a47dd3d01e16e9bff16760634: "1"
/mcsync/unused/shop-xjkedl25/blob/41fac87c5a11396c525866f3eb71d1aa: "1"
/mcsync/unused/shop-xjkedl25/blob/81da3757ddf7f9f544427a4667c3399c: "1"
/mcsync/unused/shop-xjkedl25/blob/f60ae54a012ab6ebfce9dd5cc181d3ac: "1"
/mcsync/unused/suite-mvvrrsj6/09980945a6841af9908b3f161e878494: "1"
/mcsync/unused/suite-mvvrrsj6/blob/0b370af4c68dcc690d4f9e95099536d9: "1"
/mcsync/unused/suite-mvvrrsj6/blob/9d74bc648730b97ff74d99e6e9ae7808: "1"
/mcsync/unused/suite-mvvrrsj6/blob/7467b0a73fa7473dfe6c2be31f272aa7: "1"
/mcsync/unused/suite-mvvrrsj6/blob/86688ee2f355d74fa95cd4d6cf5d2460: "1"
/mcsync/worker/4711: '"vm, pid 26224, claim 12"'
/mcsync/worker/plain-dzo5nn2u: '"vm, pid 26224, claim 6"'
/mcsync/worker/shop-xjkedl25: '"vm, pid 26224, claim 7"'
/mcsync/worker/suite-mvvrrsj6: '"vm, pid 26224, claim 10"'

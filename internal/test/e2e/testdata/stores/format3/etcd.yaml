/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.971813058Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.971813058Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2026-12-31T12:01:30Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"f80c0149-aa97-40c9-832e-0a0bbb413a40\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.971813058Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.971813058Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/plain-2t462zcs/: '"plain-2t462zcs"'
/context/plain-2t462zcs/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-2t462zcs/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-2t462zcs/app/plain/: '"plain"'
/context/plain-2t462zcs/app/plain/cluster/c1/: '"c1"'
/context/plain-2t462zcs/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.375070701Z","Counts":{"Ready":1}}'
/context/plain-2t462zcs/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-2t462zcs/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-yyecp4az/9c369b39ab2fc92794e979691e2172cc"}'
/context/plain-2t462zcs/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.375070701Z"}'
/context/plain-2t462zcs/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-2t462zcs/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2t462zcs/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.375070701Z","Counts":{"Ready":1}}'
/context/plain-2t462zcs/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2t462zcs/appindex/plain/: "true"
/context/plain-2t462zcs/clusterindex/plain/cluster/c1/: "true"
/context/plain-2t462zcs/good/: "true"
/context/plain-2t462zcs/indexed/: "true"
/context/plain-2t462zcs/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-2t462zcs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.375070701Z","Counts":{"Ready":1},"Run":2}'
/context/plain-2t462zcs/script/: '{"Script":"05f44b2b8ed171fd615b8ee76e91b8ea","Bundle":"588fdd299bc0baa899c7e6c7ba72d810","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"aa29a1079ae24e66a9ded378c86172c3"}'
/context/plain-2t462zcs/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/plain-2t462zcs/script/plain/c1/: '{"Branch":"fa0c1c5bfe8e5fd5e1de80f1f215def7"}'
/context/plain-2t462zcs/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2t462zcs/stopflag/: "false"
/context/plain-yyecp4az/: '"plain-yyecp4az"'
/context/plain-yyecp4az/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-yyecp4az/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-yyecp4az/app/plain/: '"plain"'
/context/plain-yyecp4az/app/plain/cluster/c1/: '"c1"'
/context/plain-yyecp4az/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-yyecp4az/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-yyecp4az/45973de7a262813945aba337b18a7345"}'
/context/plain-yyecp4az/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-yyecp4az/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-yyecp4az/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-yyecp4az/appindex/plain/: "true"
/context/plain-yyecp4az/clusterindex/plain/cluster/c1/: "true"
/context/plain-yyecp4az/good/: "true"
/context/plain-yyecp4az/indexed/: "true"
/context/plain-yyecp4az/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-yyecp4az/script/: '{"Script":"4252493e50ae0e7844bed8fcd6b8a899","Bundle":"c0f9b86018af16aaa34fcb6d12eade66","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"aa29a1079ae24e66a9ded378c86172c3"}'
/context/plain-yyecp4az/script/plain/c1/: '{"Branch":"47e0ae4c15f93da3fed3208672de12d7"}'
/context/plain-yyecp4az/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/plain-yyecp4az/stopflag/: "false"
/context/shop-4hihx3w5/: '"shop-4hihx3w5"'
/context/shop-4hihx3w5/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-4hihx3w5/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-4hihx3w5/app/shop/: '"shop"'
/context/shop-4hihx3w5/app/shop/cluster/c1/: '"c1"'
/context/shop-4hihx3w5/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-4hihx3w5/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-4hihx3w5/7b7998f4f1f7fd0b9185bb4b1e09da9c"}'
/context/shop-4hihx3w5/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-4hihx3w5/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-4hihx3w5/d1c3b60272422b849a1664b18ee657d7"}'
/context/shop-4hihx3w5/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-4hihx3w5/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-4hihx3w5/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-4hihx3w5/appindex/shop/: "true"
/context/shop-4hihx3w5/clusterindex/shop/cluster/c1/: "true"
/context/shop-4hihx3w5/good/: "true"
/context/shop-4hihx3w5/indexed/: "true"
/context/shop-4hihx3w5/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-4hihx3w5/script/: '{"Script":"14c6fe4b99fbfc7760764260a4030f3e","Bundle":"15cfc2430619f380a8fde1f366f73058","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"aa14787ec3f156140b557cf61b141424"}'
/context/shop-4hihx3w5/script/shop/c1/: '{"Branch":"fec8b724d7bceb097e55848f68a91a9e"}'
/context/shop-4hihx3w5/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/shop-4hihx3w5/stopflag/: "false"
/context/shop-eb6oablb/: '"shop-eb6oablb"'
/context/shop-eb6oablb/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-eb6oablb/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-eb6oablb/app/shop/: '"shop"'
/context/shop-eb6oablb/app/shop/cluster/c1/: '"c1"'
/context/shop-eb6oablb/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.118209063Z","Counts":{"Ready":2}}'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-4hihx3w5/cecc5eb050edd5f5a96a22bb566dde14"}'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.118209063Z"}'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-4hihx3w5/ed93703f3282757b06de7154d2ca6e1e"}'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.118209063Z"}'
/context/shop-eb6oablb/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-eb6oablb/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-eb6oablb/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.118209063Z","Counts":{"Ready":2}}'
/context/shop-eb6oablb/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-eb6oablb/appindex/shop/: "true"
/context/shop-eb6oablb/clusterindex/shop/cluster/c1/: "true"
/context/shop-eb6oablb/good/: "true"
/context/shop-eb6oablb/indexed/: "true"
/context/shop-eb6oablb/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-eb6oablb/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:29.118209063Z","Counts":{"Ready":2},"Run":2}'
/context/shop-eb6oablb/script/: '{"Script":"990c331375858d871fdfb3134d9d366c","Bundle":"4666630a824dc011bf623fd9413ec941","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"aa14787ec3f156140b557cf61b141424"}'
/context/shop-eb6oablb/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/shop-eb6oablb/script/shop/c1/: '{"Branch":"3aa54bd79c98e32e49648317507022ba"}'
/context/shop-eb6oablb/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-eb6oablb/stopflag/: "false"
/context/suite-ctubnxdp/: '"suite-ctubnxdp"'
/context/suite-ctubnxdp/app/db/: '"db"'
/context/suite-ctubnxdp/app/db/cluster/c1/: '"c1"'
/context/suite-ctubnxdp/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z","Counts":{"Ready":1}}'
/context/suite-ctubnxdp/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-hjzsx6nl/91fb8984dcf66a983b9854e96d6aa612"}'
/context/suite-ctubnxdp/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z"}'
/context/suite-ctubnxdp/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-ctubnxdp/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-ctubnxdp/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ctubnxdp/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z","Counts":{"Ready":1}}'
/context/suite-ctubnxdp/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ctubnxdp/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-ctubnxdp/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-ctubnxdp/app/web/: '"web"'
/context/suite-ctubnxdp/app/web/cluster/c1/: '"c1"'
/context/suite-ctubnxdp/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z","Counts":{"Ready":1}}'
/context/suite-ctubnxdp/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-ctubnxdp/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-hjzsx6nl/1e03c7b4dd15ecd1fd2bb68624e89991"}'
/context/suite-ctubnxdp/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z"}'
/context/suite-ctubnxdp/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-ctubnxdp/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ctubnxdp/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z","Counts":{"Ready":1}}'
/context/suite-ctubnxdp/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ctubnxdp/appindex/db/: "true"
/context/suite-ctubnxdp/appindex/web/: "true"
/context/suite-ctubnxdp/clusterindex/db/cluster/c1/: "true"
/context/suite-ctubnxdp/clusterindex/web/cluster/c1/: "true"
/context/suite-ctubnxdp/good/: "true"
/context/suite-ctubnxdp/indexed/: "true"
/context/suite-ctubnxdp/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-ctubnxdp/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T12:01:30.856991868Z","Counts":{"Ready":2},"Run":2}'
/context/suite-ctubnxdp/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-ctubnxdp/script/: '{"Script":"bfe27ff2e1de65b51b39dd243e241b1c","Bundle":"1a6e1f98f783c3230c532ed1b2d386ed","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"abcf4039784b44dfa6d58c8a2c5d278a"}'
/context/suite-ctubnxdp/script/db/c1/: '{"Branch":"16d0bc64bdd51619136602a211bcd606"}'
/context/suite-ctubnxdp/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-ctubnxdp/script/web/c1/: '{"Branch":"0c64c859ae577de9943c589eb72f72d4"}'
/context/suite-ctubnxdp/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-ctubnxdp/stopflag/: "false"
/context/suite-hjzsx6nl/: '"suite-hjzsx6nl"'
/context/suite-hjzsx6nl/app/db/: '"db"'
/context/suite-hjzsx6nl/app/db/cluster/c1/: '"c1"'
/context/suite-hjzsx6nl/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-hjzsx6nl/91fb8984dcf66a983b9854e96d6aa612"}'
/context/suite-hjzsx6nl/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-hjzsx6nl/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-hjzsx6nl/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-hjzsx6nl/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-hjzsx6nl/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-hjzsx6nl/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-hjzsx6nl/app/web/: '"web"'
/context/suite-hjzsx6nl/app/web/cluster/c1/: '"c1"'
/context/suite-hjzsx6nl/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-hjzsx6nl/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-hjzsx6nl/abfb6e899e45b03bfce45b2502edec86"}'
/context/suite-hjzsx6nl/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-hjzsx6nl/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-hjzsx6nl/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-hjzsx6nl/appindex/db/: "true"
/context/suite-hjzsx6nl/appindex/web/: "true"
/context/suite-hjzsx6nl/clusterindex/db/cluster/c1/: "true"
/context/suite-hjzsx6nl/clusterindex/web/cluster/c1/: "true"
/context/suite-hjzsx6nl/good/: "true"
/context/suite-hjzsx6nl/indexed/: "true"
/context/suite-hjzsx6nl/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-hjzsx6nl/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-hjzsx6nl/script/: '{"Script":"8ba324bc845947821e92b41409a4e1ea","Bundle":"d46c901c23e45004dfce6e0e9fbf4450","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"abcf4039784b44dfa6d58c8a2c5d278a"}'
/context/suite-hjzsx6nl/script/db/c1/: '{"Branch":"5f6a526c88bbca5d97cfab40c07cafb2"}'
/context/suite-hjzsx6nl/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-hjzsx6nl/script/web/c1/: '{"Branch":"ce048b741f8268938f8a7aa227279b60"}'
/context/suite-hjzsx6nl/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/suite-hjzsx6nl/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"NY2K67DCFDOERHDPV55V5BSXQO","Host":"vm","Version":"(devel)","Token":59,"Seen":"2026-12-31T12:01:29Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"d53fc92f5ec928acd8accde215d04dc2b4b5e3c7516d48c62789a825fc13b72b"}'
/mcsync/cluster/changed: c1
/mcsync/cluster/identity/c1: '{"ID":"bf32f41a-ffb6-4467-9a32-f3e0d7b46ce2"}'
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpPaqIaYJOGgGiuRhSRLDrNublqerfOOxKMtOWk5RgEgC
    eThPVqbqaafPmSdg7q48+VeCjflKQUDI/hd0Z9vHA7jttpfVC8mve3Pwq4fDCBIZkH4qho
    z0Vxh0FGVH8JJgqnSAlGOjpi7hRbuHqnTZ23NUKreopbEjp5BwcjcjIzqDUKCk1rvbcofV
    IGA8DgpVgNe4oVsBxpCMWKPbNNwSEBbFzH5c1ma/SmjJuy8Cub52Q0+3W6snRXJVLcsQiv
    xADqocZ4LT1hoURqRbTGUpFJAobHAbAqhbOU+vonTreTSpxixf+cveJMPxiRuFRod4hr/g
    XqhLlIy2yCjIozY6Qy6qrvf4seBF47nEgijdbEgFbw+2EBkZzYWHBwM8IGJHoG9kSz0kZ2
    ZjPIa2HYreLgDxA9hQ/jNtNLaHJVlVGyOhw2d/egHtNlUmOKprycF6ticlAoeCWrRKItxq
    QaKI0pezJJxyi+UMlTRfB2YT6+xbOHJpk3g1SsdKf+P7eA4gcjqzG9Yuw3GtLoBIX6sMGD
    f2nehpZOnFU=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"}}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/digestkey/0001: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpha5xIuLhuijvVSmXQu534jaAlNVGAmeSed17QSMTZTj
    U1Tr8+V3UiNUjRIGtMIuKbI8guYA5Z1jpl9j3GjLYgTNuvC89zGp8=
/mcsync/event/4711/request/002: '{"Time":"2026-12-31T12:01:30.882294882Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2026-12-31T12:01:30.93188765Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-yyecp4az/request/002: '{"Time":"2026-12-31T12:01:29.143692868Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-yyecp4az/request/003: '{"Time":"2026-12-31T12:01:29.209963703Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-yyecp4az/request/004: '{"Time":"2026-12-31T12:01:29.259712756Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-yyecp4az/request/005: '{"Time":"2026-12-31T12:01:29.329324603Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-4hihx3w5/request/002: '{"Time":"2026-12-31T12:01:28.55170659Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-4hihx3w5/request/003: '{"Time":"2026-12-31T12:01:28.657718216Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-4hihx3w5/request/004: '{"Time":"2026-12-31T12:01:29.020409466Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-4hihx3w5/request/005: '{"Time":"2026-12-31T12:01:29.067986401Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-hjzsx6nl/plan/001: '{"Time":"2026-12-31T12:01:30.220923579Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-hjzsx6nl/plan/002: '{"Time":"2026-12-31T12:01:30.228378852Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-hjzsx6nl/plan/003: '{"Time":"2026-12-31T12:01:30.240240394Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-hjzsx6nl/plan/004: '{"Time":"2026-12-31T12:01:30.240248066Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-hjzsx6nl/plan/005: '{"Time":"2026-12-31T12:01:30.306227088Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-hjzsx6nl/plan/006: '{"Time":"2026-12-31T12:01:30.306242862Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-hjzsx6nl/plan/007: '{"Time":"2026-12-31T12:01:30.336802881Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-hjzsx6nl/plan/008: '{"Time":"2026-12-31T12:01:30.336807418Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-hjzsx6nl/plan/009: '{"Time":"2026-12-31T12:01:30.33688205Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-hjzsx6nl/plan/010: '{"Time":"2026-12-31T12:01:30.336886757Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-hjzsx6nl/plan/011: '{"Time":"2026-12-31T12:01:30.336988199Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-hjzsx6nl/plan/012: '{"Time":"2026-12-31T12:01:30.682040709Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-hjzsx6nl/plan/013: '{"Time":"2026-12-31T12:01:30.693460749Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-hjzsx6nl/plan/014: '{"Time":"2026-12-31T12:01:30.701359211Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-hjzsx6nl/plan/015: '{"Time":"2026-12-31T12:01:30.70136516Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-hjzsx6nl/plan/016: '{"Time":"2026-12-31T12:01:30.752233872Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-hjzsx6nl/plan/017: '{"Time":"2026-12-31T12:01:30.752243957Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-hjzsx6nl/plan/018: '{"Time":"2026-12-31T12:01:30.765016977Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-hjzsx6nl/plan/019: '{"Time":"2026-12-31T12:01:30.765020752Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-hjzsx6nl/plan/020: '{"Time":"2026-12-31T12:01:30.765081704Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-hjzsx6nl/plan/021: '{"Time":"2026-12-31T12:01:30.76508596Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-hjzsx6nl/plan/022: '{"Time":"2026-12-31T12:01:30.765174353Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-hjzsx6nl/request/002: '{"Time":"2026-12-31T12:01:30.177575458Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-hjzsx6nl/request/003: '{"Time":"2026-12-31T12:01:30.339257703Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-hjzsx6nl/request/004: '{"Time":"2026-12-31T12:01:30.623306849Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-hjzsx6nl/request/005: '{"Time":"2026-12-31T12:01:30.765400953Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":3,"Store":"komi2xy7"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711","Cluster":"bf32f41a-ffb6-4467-9a32-f3e0d7b46ce2","Confirmed":1}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"f80c0149-aa97-40c9-832e-0a0bbb413a40","Hash":"hidden:Kx8SjFUSLdFiu_u6sl6Vzm3OmKuZ3R7GBVEfdovuiaENY1g7xNTIk6qLxvzb7yW-SxOGf6Av1_Yhwwl9U_rz_ai4mGIamFoF5vx_v4bqxPg","ResourceVersion":"678","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:XD64Xu7XsHrbHz8pf9T7RhrdJVCjypnHor0TVIKY-vnS0nIu6pckQl1aCA7c7w86","Free":"{}"}'
/mcsync/inventory/plain-yyecp4az/c1/: '{"Intent":"apply plain-2t462zcs","Cluster":"bf32f41a-ffb6-4467-9a32-f3e0d7b46ce2","Confirmed":2}'
/mcsync/inventory/plain-yyecp4az/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"da87ff48-dca8-4f01-8203-9f3ef0307244","Hash":"hidden:f96_jOQB982ZB7SKuzxtmfriak9orvE7GZfkva7Nvzg0S0ZukdNka-x5lh8CaESecujhpcGmFEO1QqurN8cMoDoTGCANsXH9VtjBROpYG8M","ResourceVersion":"674","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:C--NC3pxtNfgXMrSXhO0rAexi6Jssg1uDorqq0OupeWd23ZlkXGXs8_JBBcwq9Ge","Free":"{}"}'
/mcsync/inventory/shop-4hihx3w5/c1/: '{"Intent":"apply shop-eb6oablb","Cluster":"bf32f41a-ffb6-4467-9a32-f3e0d7b46ce2","Confirmed":2}'
/mcsync/inventory/shop-4hihx3w5/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"3e238652-c4cf-4119-9e10-a647a5e605c3","Hash":"hidden:YGWrwf5f100IqrgeHtsmWWg9hHELxEfHPh2GFAYNdTVXpsFsqzSYy1ke7JDEjC_IMEbMJ8YTUmirgdyIxTfMfAwXl_MCwAxa6Vqr-w9dbeA","ResourceVersion":"672","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:Wq8e83bgXKKrEtaZ09W3cgfUh5yRtOT_K9Z-MxtIxBOYAUWbsVWJ8Qx_eRAUJIX3","Free":"{}"}'
/mcsync/inventory/shop-4hihx3w5/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"8c8a0198-8aca-417b-861b-23b203e8e5fc","Hash":"hidden:AqZSb2TwVbzKmA8N00pIMbE9tetTJsJWyObZEI-DuXBuClHflgdhGESqQFaiFUXeo6FONVqIEHL_GvZn5EGUheq7UfM0rOHTyQYhreCHC_s","ResourceVersion":"671","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"hidden:bn6xJ-CAkzyMxd6kDMPT6VBeIP4QVwH6EIFpguIRJz0svnm-kBiTr_j9eGa5B1sm","Free":"{}"}'
/mcsync/inventory/suite-hjzsx6nl/c1/: '{"Intent":"apply suite-ctubnxdp","Cluster":"bf32f41a-ffb6-4467-9a32-f3e0d7b46ce2","Confirmed":2}'
/mcsync/inventory/suite-hjzsx6nl/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"3cddb81e-5767-4b7a-a1d8-949e09f2acd9","Hash":"hidden:OZrxAgix1ZnRMXDqOlSMGE2R4YsY1wEocxKtmlexHZUeugQTbDMutu6YlJsl_Jmrov7pa4IAu6bd2ZsG5o6_vatQpkijg2WP5TJ2yGWaYog","ResourceVersion":"675","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:u4cGZwV91UTe1XboBOUL-3rZkZ1D1xlOn3pMDj1bU7jodRXQV7SpNyhjbkIBLplw","Free":"{}"}'
/mcsync/inventory/suite-hjzsx6nl/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"cb2bd800-0a7e-498c-ba17-13d375cd226d","Hash":"hidden:ayqY4vhZk2JAXCLXDtolLv9ylhWrvJnuGI_X1pHD7lNmHioaF5a8kiZ4oPQd8nSQU4cL91GZeWKji1MpUwyEmGmY8tW9HBVNh6T0MmRdCW0","ResourceVersion":"677","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:qLBXQQqGhRulLho0Xt3coU4kilQbZYUbwFyX6mhiUG-xZ5J4o9TcMt21QzO59eoU","Free":"{}"}'
/mcsync/key/5ee8c169: !!binary IXNlYWxlZDp2MTo1ZWU4YzE2OTrAMG5rnifP85cOxyetPlk8bUIk777opvST23A5
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2026-12-31T12:01:30.882201992Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2026-12-31T12:01:30.882201992Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/plain-yyecp4az: '{"ID":"plain-yyecp4az","Name":"plain","Head":{"Number":2,"Context":"plain-2t462zcs","Created":"2026-12-31T12:01:29.250001519Z","Digest":"14e5278a96ee12b2d30030dd712fd908","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T12:01:29.250001519Z"}}'
/mcsync/lineage/shop-4hihx3w5: '{"ID":"shop-4hihx3w5","Name":"shop","Head":{"Number":2,"Context":"shop-eb6oablb","Created":"2026-12-31T12:01:29.019996627Z","Digest":"d81699a016d7c6a1ad5d71a77cabfe2d","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T12:01:29.019996627Z"}}'
/mcsync/lineage/suite-hjzsx6nl: '{"ID":"suite-hjzsx6nl","Name":"suite","Head":{"Number":2,"Context":"suite-ctubnxdp","Created":"2026-12-31T12:01:30.622298871Z","Digest":"47e23ab87adea2b10ff04572469c273e","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T12:01:30.622298871Z"}}'
/mcsync/manifest/plain-yyecp4az/9c369b39ab2fc92794e979691e2172cc: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-yyecp4az/45973de7a262813945aba337b18a7345: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-yyecp4az/blob/4d5c17e2192ab4b33aa3e8a9bf6e21fe: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTo2L7bHDJphvSRty14BD9t3jLAOYERl4BhD0cTTry52WA
    nx+cu9mEYfm7mZ0gr+6jqn32JhoiK7wJV5/5v+NOuyEvufgJIr8azlWFNQHcpyNI+wIlmh
    I70Q5p2Do82O9KHN1q9h4abbGt9ycjj9dIMAmzXyYAO5OX7/
/mcsync/manifest/plain-yyecp4az/blob/5e4ca79bb9a2191c84ae04df18a1e5c0: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrkrRVRFr3T1JEVVtUvaKSjyXX1ALMesPtuVh1zbyDCVz
    FF/+ZYIRMOpjYP0UhXDsEhzFm2hHm+HTReIE/20ZKml8QQPPoVOBm4G0uuz5nNhj+mj8f7
    npI2KfECart08KlFMA7oHalW3nxM4B3Ol6LqIaE/+qrY27UjN5M=
/mcsync/manifest/plain-yyecp4az/blob/05f44b2b8ed171fd615b8ee76e91b8ea: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrQv3QvXwyDhCHKOic+1ucdsc8vokl46KejzNOIRuT7Yg
    Nlf8Ys4OWWnW5T0NR6tAiLauMIM08kuzzxIK8EJZLiwU47hXisF834Ahg7rUBIEBKBmyVV
    +Qa9kviTznPva1KUPGU5wIIVDzdQBRdkW7lh/CS+YKDJTjA9O3mEei5eo9D7g5W0yZ4D/k
    eWviVDbdJ4zHHBXILyRooBbjY=
/mcsync/manifest/plain-yyecp4az/blob/47e0ae4c15f93da3fed3208672de12d7: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrYRRX/9+XyfALMS8mTd5G3dzPWx4iuJwAdlktuuXG85X
    EljYUrhEDaGc+zMNYdOA5q8cW1NdqWFnSFMjXepdM77Ynr+UMjHFwZmfpqGe4xIDbfS03R
    xg1qVjz9KxMPeBx6P8P0CZP6MMKUrU+tTTJz48tXhGDTXlP9ioCNgaOAMM9onny2X9H1Vd
    0TVZktjbD+l4/CJQgA3VJc4QruBcXe+qTSHSGrplEsqiT91ICQoq/PzU9j/DfOQepSnM6J
    JhwS6ulBoy2aqXubN2UfAtybQ7FuX1uaUMQacRQpH8e38BvRDxRGCRYohAq4hP8nsQKH5y
    kxI557rY31P08DcsTbxzTy+aDNHY5CstWqw2Lo4iRF5c+ecsRlv3aHaypFpBw9t2+X1o0l
    z1IdCMp2IY0r1r79oPk2zHlbf0x/KsvYjkMyTEC+NRwFiEwEvu8+NWTikEyMPg==
/mcsync/manifest/plain-yyecp4az/blob/588fdd299bc0baa899c7e6c7ba72d810: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpQGVPR8/EVLB88Rg2g59qcttVylpZ4gNN8jkxojMSWMF
    34leQT6lJZrqA/toR+8ZGhOtRmPNci1CbkjjQw16rgVTckrwjGqtk7hpCB/WQoa1hiCNWL
    tBW5x4qBKxXk4KF42KER/S4gusVCi6dOUlpNwtHGISCdCNGcC/qymYhT/1WuL8dz3Sj5ZI
    7C38gxwYatpoZThDgfzsE1EtI09rmI15SBeo7y2WFKoPQW5DBnhUYfsSob2fx1LEwmR10z
    +2u1il+wjzGrCI6wvMyh5toe3QQMB2hTxOeASHHOY4ukigLGC0Optv2QI7LDX0UGfr/7nR
    m+oZkLGOLqEbc=
/mcsync/manifest/plain-yyecp4az/blob/71743b1abc7cefef7f5d952848304336: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrE17rYSBiIN4lQwxNMWDZ37lw3r9ZGQ1OL/Bdu1DXgGr
    VvO+/8x9mhcIWRWure4zQ6MTfjgywvkKdZ9CtDhRM7xSLMXJIFgybiB/4popjKVHZ0DoQt
    +1byNruMbwZkBarRMjZEzIdJ6GXLOZtqbp7d0ijEw/0bkGS2
/mcsync/manifest/plain-yyecp4az/blob/4252493e50ae0e7844bed8fcd6b8a899: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpeF9H3b9kLqNCKTHms3s0lmRi9xZn+udAxTIEyUOfZfs
    ClQSd8SPi6CA8Mca8Hu8VFyozjhGZy2VfMrn0c/7WsZah9VuVqx3vRctV1P2l2BOp6T14K
    bv72u0glIKHI3dwO5EaBaRzQ+lp/9lWfg/PpDbN0ypWL+Z9tN8GXiKk6pUbpKsrG3BvPjn
    EgboEIeKrxLjKr44jCJmdxdKg=
/mcsync/manifest/plain-yyecp4az/blob/aa29a1079ae24e66a9ded378c86172c3: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTo0fe6tbL4Yy5LC/b/evbj+cLtKk0za6KwCgtnKaIdV16
    8fXF7R9YHxxHioOgyfMWr8N322PfkNKnS3NvRa3MGgAYvGLxPnG4SFo/15VjejCd1D93+j
    eNayEFQ8n0R5Bc41mQI92Wco2qBf9lrLL3CXq9p39y/o13ZyiTCrmT4yV//kNYv2uvpi7V
    XPUSR9RlF47pZTdYp8JZmt73z4GuiknYnGN6ojfM4TY7ZoJfQGVp5JTb8jYJjyXYXwIZe3
    YoXEB7/x6JJnUQ==
/mcsync/manifest/plain-yyecp4az/blob/c0f9b86018af16aaa34fcb6d12eade66: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTr1pyAPdhwkQVPNdSLml75l5hZd6PSa0/6BBQ3WXy1ON5
    dMwmkn4oZc5u2nFAdTP5pNQv7Mihggzfr3UThg8dcaM/lzW+e/rWxQfwVeKyc8Ttnaz4zo
    Qb1d/oUNgEV33htvNKT9x+FkglWXxXQ+/Sw4VQTKegy9Ezd1oCOTZJg0W5nS8qqzRnPyfl
    k04RC/ziDqK/J4h2fQJnRmRh1nBNrp2YH1TmvMcZrAqyTJLRhsxfKC6Kt8WbF7nn+gieQ2
    87xpG9L9P05LUqMZti9NvhpS0LhftCqiib8xz/JsS7PuFHl/SrfL7hrE6PZs2givqkISJE
    7X6mRdsgE/TYDJ
/mcsync/manifest/plain-yyecp4az/blob/fa0c1c5bfe8e5fd5e1de80f1f215def7: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpNTPWn8/hrMPQ2W+QbYB/icJsatrbiZs90DmwVcf1NlF
    m1XJND9CW+8VhZjwJg9/wftQIIs7AQsrH2FAIx0xjgyyKTM+utI9XHlc/okbsXjwxy2sqG
    pGiUTDgr9Yvn6JlpkthV0W7QJlHEJx7Msl6wlziUhH+BHsb3fBfRC0WAIjTlnaNrkFdiZ7
    SNkxo/FZR9cltKNJfgD1ryc1Ee/hHrMA88FgOr30rjmVYppq5h707uvEY2jrCO06FnRtDx
    GfwRq+4fC6qkxx8lWazC8OSEO5uoXh68t/GXr7temTB/d6dFe9L58QgEWVuDnlOmpJj/ED
    b89T/GZqMvmEDEa+NuA2zSZpvByQ7KrS1hELwXwfxka5ovix8ipXzI1TXmBZN+V8LB+IWj
    /0STgcnSD+Smmmgz3Z1E6BmmmMuI7fkQabo6RMtENZPQK4Et35TaTcqToE4=
/mcsync/manifest/shop-4hihx3w5/7b7998f4f1f7fd0b9185bb4b1e09da9c: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpe+IfOdhTD0HELLVNxkvtaKYoz0XGLzfrJcmzCuDePEe
    nDgjhFL1t4R6rH7QFocjq4wPzXu5mvywEaYZrTIoKTFTpykv1vtENMGN20PZyHSVqPXYtE
    E8as6mo0dYVQNKKhIl//Mi3QVimOvbWDCCEP
/mcsync/manifest/shop-4hihx3w5/blob/3aa54bd79c98e32e49648317507022ba: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpOoNrZ1fU+a/IEKL58iZN0PiUnmETnFABlW535sMyaQG
    cf0FSOAgAi1RQtzvNCL80lmmxoQpWtE0D6KnL5qpTqI0un8tpUJVszPKcKaIcmx7s8EAj0
    Xf1VWskeLYCndlYF7dxgyMjOQzWEAiPy5o+tXFEwizAERY6N+RcaQvaDpgW7MP5crEOnx9
    HxhZpmOYjXDNbAIgPUP33GfkiZ6/Ev/kFtKfhNxYuTySbjfuL5b91NRzqWo0A6uCv3pqna
    +ohKzZDFaD6w9ZLeiT5YOKKSF3qVCZPSJxBGxPY5pvCotlLMW5nC3waOrt8oW0M1gNRQcV
    hNVa/eyM6yFeXD+O0EqEAIeJmCWXfJkdgqQ9n3YtJjDFIATZxpjkBP0j10FmjtBcitfs0d
    EOCYYG8stLCNkli2zHhLswvngVS2hHxqb8Stu6RBxP72NhguONf8j5bDuFLWVLnsKGqIBP
    EUkEYkl6qCtvEJcYw3KBhqdlMCqGCELs/RNkMqKT2i
/mcsync/manifest/shop-4hihx3w5/blob/9ea75d406eb99b24277b730b27b27466: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTr/LtkQbd5sQmr37UgIbL4C4x/VMXjVpx3aTxtK0jzEIQ
    YKT4MQrdJRSp46tU9nzvntVFIfL2bpW+Yrfz1jlaZ05LYTTfF0nQwN6eTlk0U/rosE/GQV
    s1dGWazZ36aqhYdUlRZT68KgVCfnHyoerH3VUUd+we/88jUvMGAMg7FY5VH+8d4rt3rYE9
    LpHrXhOhBMX6oSa+OB2+aTfITAc5dZgAbE3Mw=
/mcsync/manifest/shop-4hihx3w5/blob/14c6fe4b99fbfc7760764260a4030f3e: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrnYfrBMoYwUjTQfZudIQInOm3nG+UqcrkcMLRM03OhJ/
    /1vJcwfcpyBfuu2ZoIHTw9/rtP/NXG4F2/sAr5OcIAPyFWmV7O2+LixtUU6sCfKQZN8Dl2
    77hGb/ecislkMZ+8xehUjzZSJrQLAcikH0uQ+sAeWK9OY9bGH9F5l5bA+TW0j0c9FvRWpH
    cSEvKC46Ta9bFHrN4Zys4g
/mcsync/manifest/shop-4hihx3w5/blob/15cfc2430619f380a8fde1f366f73058: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTp5hS6XrRyWOkoFF1sXrA13E6H2Z55wiuztAJ1vXt43qD
    qWKZQwKFzlLs+SUNXlgR7W8pcyMUFJRicjZVHfL/JGUyOiu494112XOTeaxcoSv3uQa8eW
    oMEMxCpjMv1lW+HvtQy0NYyu8+uYQEgWZCQC0jIzuhJ6TMWVwyQVaG7jRisr0NChLLAzsJ
    mKVTfcCE7AVLfPQMfFDEEJuUyJUaHUEDWZE2jDkpRKkp6TpsBGsWJkotemdA00F9krQfxl
    JsXsUeVWmZdDX+CI0Y6NnGiL20Py7rt3HgbKFauXPVEWLS+Shrxe3yDei+8pvo7pX9HrHf
    5jM512TVIv1dg2bClN
/mcsync/manifest/shop-4hihx3w5/blob/65b97199b3d6735a75ade587980e9fd4: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTqRj8001KFy2MCNAzUcFXqgdFwzFSUos+j2eejhpc7HDX
    Ket593lIRH48ZxwsN4qQQSteC94/3C/i8B02B+J5xd/W7hmaZguFpmEIWWdfgZUsKM7W9x
    beNvWkb3FncPE3tuNFMc2JiLX8SLxF6V8y2SHqVFI1Gf6SdI1vYR5GrCdoPEf6CS4WzgNs
    X5ixZTsTucqCj0A5qD
/mcsync/manifest/shop-4hihx3w5/blob/990c331375858d871fdfb3134d9d366c: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpKsxKFlblrQcDiAKspdjyHLyyfNp9/9YB0hcNkhM6d60
    G3Lz5zSlMnmev5VqKpoYIpfdMTR0aFkfdOVwKrIIYM29oTA0tqQivwx5kWzJVLk0x3PlJW
    ZqbBqZX56GeXJdsufDXntEAGa44fzx0wY7WkltPhYK6wfU4NW+7XzUmcuJDNvrKDTxMvW+
    yytL7rZGgMjjpAsy6odWYu
/mcsync/manifest/shop-4hihx3w5/blob/4666630a824dc011bf623fd9413ec941: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrehWpdcpdiRNHI3DkTF5xvMOo8tEgQTT72fc1bDmovsZ
    PBLO70mjdpwadUMmi55fghIqC/OrwRbiz8dQxOmEYtHyxFj+0Rt6GCbrVaxZMy19BOMgyY
    N/nHPXmGtoxiH3XRZwBoWIx15IUXDzg03a6DuvhdFfpCpjTzqReybZSOCBsYiag/UUIjQ2
    BU6FK6KGwW0K4ygWw2DvB1gZxq0WRv/hAac4k7JgGAuvhK/6pAfAZTsJIw+fKCtVV+Cjjm
    U7OTcoyGhHLocnLYefQwWzx+zOCFVq9zZJpA/99LbmcJ2QhPX9fnEud4882cx7UI5EpfI4
    qGFvITPqAtQIqD1Gg=
/mcsync/manifest/shop-4hihx3w5/blob/65969622b266542e0d7f9636ad87a546: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrpAcTWsg3n+wpikyej2p0xsV7dyBP3+CDFuG0XgY9Ky0
    EW0ppu7rp9YWsSTmoonSYrQBDAImI3TdRTDnBgJOZimEZAiVGQbF+0bvCAItsLgXk5VE/3
    y/llF54cuZ2+h+LHudUado5hVIUHBeFXS2D5ao1cIScqA/zMye5EJ9jIYu5jeUhNs0awaJ
    zK/G4VYsMDA+PVZwXO
/mcsync/manifest/shop-4hihx3w5/blob/aa14787ec3f156140b557cf61b141424: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpm3cStUO7XC16VDideY09K9Rx+tba7uNPg86G2UAU8IN
    9umQuqZOhMkXJGXhEnPURZgSHH+l/nTmD6ItAlrfQtdU8ee5sp+Ok+vWT11AFd5LXyhT88
    iEUWRJPIDip1VrLTrHxskcUlsVEObOfgw5n6Rfwm7j9EzmfCfZEhFUxpLXiVCK5Ue01shZ
    OWe1qOLVE4oEGJvP9Cx04HozO13ShFH96nvq7Ge15KzOZqB02xD3T7pZiFCsJ7Ev78FAbR
    Iw2JSc7YasT2
/mcsync/manifest/shop-4hihx3w5/blob/d5485b805a8fc1c647c13163bec342ed: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTquQ9+M1qFIfdqohybPJnDy16QHMJ7WfzICtH+FwuHIG2
    /7hk7xVB+mxPqwlyp21kA2/tBbUgdPUA1zO3wplFVr0X3+QTAK/bq+UgN29TNzEKEl8T7D
    Hb47lp6/pEZPxKL9y7w6fz0cbyAqzOLDEe+Ebyp7EuXFPlakagCo4kDrN8gsfnMfOT+GOU
    G40jmLJFyAWrcz8SbNZgyEudvKYOrZ7jMIuq8=
/mcsync/manifest/shop-4hihx3w5/blob/fec8b724d7bceb097e55848f68a91a9e: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpLpDorIuoWZ5EhkpuHScp5dPiBRSSvichWQs6JCUpXKW
    UJjhWZQZOAVe08TPr4OTSdPdBf0JUYOMFU4v8PbjBoQHc5bnEONELdQ+gO+AQpvcsh2nSU
    dhwJF+Xzg8WFln2a76Jv6wajjobNlIkAAhsXBMw+zTolfBlVaKVfaI4NFaAiWLcN8VUSVM
    /WPlT63JyIolIxtVNLBXsBMp4Nlsb7A9gj0OKO0eZuNkh5P7anFEaVmYzS+b6EZtZHzh1w
    K7GTd+qgJuULHueyMCvV8c+/Jyen6B2QVXV0kfqlEezLfwNZCmK0Le38zTy6tsDf/FD9Oh
    +KJtoamtafXLt/HEcqw68Qw2QGLcpRJOYEB298U4Y5ECKBHVul2B9Vi0rSfL8aFoduhkCM
    iTdOcJMRYw0D90TuZFGE1hruOBg9Y8tHATWrqi3Gp6ofpSn4V3bdKWGs6NDm1kHYR0gJP8
    XGVoWzXguG7SX0tXvGq9f7sGUVMzV+ya8nXZIW9i1Rmiia
/mcsync/manifest/shop-4hihx3w5/cecc5eb050edd5f5a96a22bb566dde14: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrLKP0Pmzso8wKii5swftMTFLWvUcaovwryyx2Yyv9+d6
    KOLVPClMGpV/IdjVlCx2lPKKQktW0ZP7DJdZeWsziT7L4e3VeKl9r0qrnYPMtW42yt/MB8
    lFZWCJ26io3HuyjiEedjYrp57hNPHxsX/rT5
/mcsync/manifest/shop-4hihx3w5/d1c3b60272422b849a1664b18ee657d7: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpMkzDr1CeIJaFMr6ZyNb6ue9FUgg+4sp2/UTw1LNgV4A
    Mnn63lFA0b4uviP0c/Jagb5RHAqM1kohi7HXfqBVaYXUehoRcaB+gQw7WuXvPZk8NwQZRS
    9brNdZW2WST8jKUTkABWdTM1I10bDmforjJbVHBqLMLZNB+qxOH34kC3DSvvdnYkb/anLx
    lKTA==
/mcsync/manifest/shop-4hihx3w5/ed93703f3282757b06de7154d2ca6e1e: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrX/8CC3vB/SV2s/8oyxqE9T2naJatjPmswZo0XCssu2o
    U0lxMtF8J2hqzwWm5arQSPTQ5OX4JTzLvK+HajU6LnYnYcxSUAd+Acx9VtRyoYlTCu4Dpl
    fdOcjkZOS/J/1DT6t6XXVRphySWwNMK+5DtvS44wDbsB/mT+xXgOzZ6vQ25qCsc3dZZuDp
    z6dg==
/mcsync/manifest/suite-hjzsx6nl/1e03c7b4dd15ecd1fd2bb68624e89991: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTr/+G3k7taTRThXQ5haDc/Garfj929KlrJDoWM15CBHGo
    sZ5Icny3foMzR5eqy6/MonYh1kzQ1fK+tJN95Rrl+j90JoyDJGhA9io+krT+AMM6kOreor
    qmwPQuUJiPfxQMDZp8ssmFrJ3U5yrUhDaF1W34N4SyCRevJP6I3shg==
/mcsync/manifest/suite-hjzsx6nl/91fb8984dcf66a983b9854e96d6aa612: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTqqjw5Kj9SZig3UYU6BTOXgk+kJ9zXJ/3A6sYhYjKgoRT
    mWcVZSchQwGW9s/kJNc+DrDdEKp1smMx5W41Dt6fwVu70U/JoQENcp83W1L45cZQ/j9wyG
    OBzDmCQjOyOZ2Ssrz+rVYA53QjXQh6ysudASgwHdjYBM2YoCSUBYFw==
/mcsync/manifest/suite-hjzsx6nl/abfb6e899e45b03bfce45b2502edec86: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrFCrmZoFCAPP82ZUg/PNlIsZt2ycwtTtTc21QyWVXwjH
    Holf7vvDmo2Fxe8AvZ7bIdUVUccNu1xoYbLH32R7zOf01NGUerl1XX05f12o2XH/72jDy6
    xTaCaUxTftBrUdZwZLj5FOvhu8lccPyDJlLSsHn84jfa6z4r35l2Hg==
/mcsync/manifest/suite-hjzsx6nl/blob/0c64c859ae577de9943c589eb72f72d4: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OToEx3GBnV8WViOVhsf9cU7lE/qVi3Hg82tezIt0gnUEqF
    mekJFcvOrCyAMhxVY48H445+L2FEq+ViWBlvddBTdzb1ZYVO0JjjS5XDfBj6ttxnJRJeZb
    fQMia9GXn0rSuoEa9iWyZ6U1P4WvRWxp1OyMQHJIZ2be2B24w/7QGV0vvSSqi+020XE0VY
    9eEsBD5m4uE9cMFZDShus9dUh8tXfiajEkrnaT5L8eOTSi4NB1uEf7//PegoU1heB0R75t
    u2YFFQEACvqgdf+P1cEh+dCpdvRA2cVhSISvgh8rawK2CRTEUjiM1dg8Qf6iXYV1tdtVwb
    uM6USjG+BbDsqYMF/PnDwXUKR1iiy1kLPK7TG6EPiRh+BvkK/keSOJ0FC2NL4Y6IhuloNw
    PDx9mGlPKDjULhHJ9/+aN8ThlZL4UbbquYoMDeIqWQhe4YEN8tNKliu6LGDsPW7QGJccNb
    sTiANEfmw7VnW6hgYQcM3X6qytTNLy7mmYh08DfqROd6oahr0iOuSFlusdy+VKZwocv/ky
    +u61vf9U7HuS9axZeZkASeQDB+X/jLjKGSXG
/mcsync/manifest/suite-hjzsx6nl/blob/1a6e1f98f783c3230c532ed1b2d386ed: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTqWlILsTh+WmjtRGxUVbyEnNI1gp0hdj6/CYt0cAg6NGw
    z1R2XOb1V9dN053KLkeK0NeObkBCZZe8qa2GhhuUzHmL+XjNm4/w7X2U2pwBlLYGtLDiZN
    4Alc1zyqJyXDhpbG8q28VcbufUU6k1qv8sX+zpS9jPxQ6iffOtzlZuYq6SPaYtOQKJ96ZR
    1oypsa11tlHuFSVnf3RQc2SGq7sNlX5mBLJxz3nIhtdpCqukXBl7XqXYgcUXY17UKOZ7L1
    wE5pjcRyCZBdSKzT2xFztDEUXS5BiUAPSRN3+rU3Hi7aWC+KmHWAAeUcfj0nvZnS6U4JCq
    +uh1ffeUa5cByu2T4fR46epF+JipcubllpbjvYHSn+s0opmWuGRDayFfchhOZoWtupX1Uy
    IL6FWvZk8e/jrnwGkq6VDzu7v8fN0+Hzj2bzsQh7803r6etBdi8N5RK3Zq9iYk3Ci7iHTo
    6pR7tuTO7eb9Cc8KwxbzT8iuWBPQDyIivNFh/Sof1HiYOXYhH1VUiS+FewWyDivBt+kTCS
    8Gvs2CDCDw6qO6n56IzMEX2vG5Rmkdn33Q75TODzfRTSeCGGwRIl3j+6XMUVICrErvAQ
/mcsync/manifest/suite-hjzsx6nl/blob/03b1c4fb549d24497baf6eee6d3f508f: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpYTJYWMyprIYlfgrb/QAFDmOpG6wdkGPf5o3p7WHUMKG
    CXn/v5cM5w0baDxfI4tbiCoOg0BuwIG0nWlhgfRwAPH2voRq5iRi3aCXyr/yK2i7vjjluk
    KARTAGbCxxv3331udOLr6rG5ZZFLjW8mCjlv6uxO0YPbeqVxv4qR5PyNa1nrvnuxoI9vOV
    z2
/mcsync/manifest/suite-hjzsx6nl/blob/5f6a526c88bbca5d97cfab40c07cafb2: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpg0wnmm+hn4vrf4qD12l9kwvPI2+fDmsGj/k066SnLHn
    3LlDBTLwIcd14f2YlYJhM9XsjGZvJCnKpYJu1D5KOhYk8ZGwZHEEVpZiU1FdVeG23X9fIF
    ebyfCrjslhEczgKL4OvvS4JPf2dYYML3mqTTIrZNf89pVhvvP6K6FCRYkPEx4QAKBhkdK+
    ZftXS7C3C4l2LgJYhg0Jh9wjrYS2hWLEXZzgUn6sv44zPzXE5x1zJIyCIMKWGz6YFoI1Sv
    4IqTNE+A4/lDOL2YBzx8CvqP2RNpE5I7CIR2YhLmkSu6dWMRbVD9jy0DHDJ/rR/DBwauwZ
    NvVM0KCoEU4uLYVSt4SVmILbV1VloqFYwv+T8JsuQbwVL5QyEApwDpLtsHajqN773r32LM
    NoD8EaC6ldDTyy0rUCAdiZsnlB4/e0RX/WlQy2/k4qCQPoVvsCkGtLAnp7DvbgKGETewVV
    joT+/Bh8Q3VyZoQdHRoTrOU5/iuKw8JGWeQbVnsHDFrI18tFrCr7ppx6+ehwLqFVBkM80H
    CujFUJX5A5YQVH72gOZX2wHLjsDe7hYdpoalsk2FmPIg6x8kziZOwmoEiv21T/mKo6ytZL
    kShxM/R6EPZ+f/t6VkfEJopb433ReirB3j7TLWisz7Iz7N/9a6UqymkcfbGTjWanOjA4FD
    bg8+Hr/6I6ZxcAaEjH0GMfuFoDVj2pRi6MjA1X19DeGQYPF4yslfry4QJb7Wip0L8UhW7k
    X7I0JVykbVoG0WVzpkEelxwQNaMhy491E=
/mcsync/manifest/suite-hjzsx6nl/blob/6fe89580cf6234b5cb21e5982aa75839: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTp5DOEhFDwPxYpwvfaALfSIERp4INQ7Mky2YEuovtV7tN
    NFv9ZUxPVS6ZzdB/5pRaCXdVWk6JE3oedEGBU54KppOuaAWGiTOZMSjAHgbLUnDoTqK2cT
    6A==
/mcsync/manifest/suite-hjzsx6nl/blob/8ba324bc845947821e92b41409a4e1ea: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpbcOQ8xTje2RnVL15ifWgE4i/QAHBwgO2vfJ2CQS1GTC
    bSCsprhWWJwKS091F3+T6a2iMR0ns/ZhNGBwLBJTJJeInv5rMg0FL0cOwTcJvWyjaYp0Vk
    yZI47tHos98/x9httVFQpsAbANfX1XaQn8kKKofYTkMCKN16z3nGBc9TAzckwOnx8bI2PW
    D7sJbju0EpgjeJvIjnzsBuAO7yBlSs+cuIfTMT8itIlZ1/p33dR1HDHwvWE/0unm0IKlCA
    p0msVRFUlBDc00ErYZnObRrPgWQymCtd9Defb6a6qiSpafT8e78CrtoCT18e5CeQneUyBW
    a+Nw==
/mcsync/manifest/suite-hjzsx6nl/blob/16d0bc64bdd51619136602a211bcd606: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpU1OP7luUY4yxGs6PwYgavXX7gast6klLLmhpF2tPxvY
    PyLv/FhzfYMI61x9MJsecIjKc5rZ/59tq3LgVK2avjyMEfrMHujAKS468+MuAu6Y4kfTh/
    9F0yTcBKwAzvDHPzpfWLEHgn72eQhFiYZWB+7n28VyIev/a7F8B5s9sYEhTm8NS+K1v4yO
    o3UW3BvP5fBazLsFWm0E/8JR87diOt5xXw0rSmzatUsBBflPbVObwVuK0MT12AbEJllYyC
    dBWf5TbyLF32i/Wb8WPJ1PTUEaEiFWk9CQlVbAbtjrjypNXu+1WqA9INTfBHvFiwnxckJc
    tZYMJ00QG+B+6NyJpw8IWWJZop3y+d58chXXSevBxfT5m0aDigKk9HhsLjRr4Z4VLg/tcs
    NJf2EqZGLuoU5VXJT80fTvwzPPdqyL0X+ap46A0HkgSfXL6fRMOJPioK24QgFxrNQjCCVi
    AeLThFWP7TiRpU5uTnS0OqkjWFZLK2ysBKH3ygW7I/rca1pKQaDDNpv1B7kdIaRdjxBjBZ
    Iusd41lSs1NUI1ftPut7YRrZN8xj+ZiwaqrmcXVvYARMU+S9pBFd4IgYG4uS0XgwG1ciUO
    X/J/IiMNVEjGeykoeWRiukQRs1DUEk7VT+hJxqYdL5TVkdbQTTISpO0gwsyfhEoPL9fqen
    BgIaeiA7t/HFGvwdaFhppeeWA9a0RE+ql8g/M7Y6ARAlvB4wr/KHGIq2iNEvfrm5/B8RJf
    O29V5scB2hwZxs9hOQluHTAGA3ipH1/VI=
/mcsync/manifest/suite-hjzsx6nl/blob/3420b300e5a018095fd060b6fe3fc07b: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrPI3UfaH3Z8/A9u1bo0jdaigo7nt2AGV2v10ZPPqKqhW
    zRHZigTwuACtEGoVD7pn8RkxhbpSWA86WySwgN3+WyhhCol8kMcvz4EXA0uuBpn9rtsywp
    jL4DyXeWixPzbgq/Lw5SzWrsWWF68Q0l4/lXVZam9LwVn2GqoLsvGerzVaUD9IBjlGLpLw
    ==
/mcsync/manifest/suite-hjzsx6nl/blob/4622a0c219ae486f6ec644700c7594c4: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTpNOW/NCMf/HBp6dwfQWYX9iZGc+20q/2cp1iKo5JN8uk
    5kSK18ikyUSbr+bbwgBdezcBJ6UgT14bN1iXAyWXW/EapH3nJ9sEAPBcM/vfhHuhqabcq1
    O88W8DurPe6/33qqbVr3aMTzg7Nf9PNjby0SI+xNG+GQr8Miwf+DA2Z/B/MXvtsFyawcki
    ZVGaIf+2EugWw=
/mcsync/manifest/suite-hjzsx6nl/blob/abcf4039784b44dfa6d58c8a2c5d278a: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrd+vaxasNJ6yJj31fBZcgRMeQnoB0wWHLg6yWEnfCTtP
    mMbvAT1FYhuH/b9k/QPwMXIOQdU1acXiC01JrT5aBKJIAHJOXc2Hv1YRn1e8Ztb3JcN16g
    NQ6beyV/+Ncj7azajxKp6Cve6t84Xt1vlN/8V0ACaW9zwSiDk7NJFDvt1crtNZxcqfUhtU
    1HQhEwYIuYyy31CyjfcscR12lgrFenEspT5IDArvaXC35Dc1oepWKB8Eq6r4pQQsVgAwwi
    S0fqa4l9tZlQrlPdvUZio6/S3kU=
/mcsync/manifest/suite-hjzsx6nl/blob/bb1d83b677644d9d8333c26aaf20e23d: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OToDnAnIlCi5+PYp2tWHlrgQlAyV0cd5+T5EllUA5BDB0Y
    B/2FFDwLkFALjc6EFw/lEkl9wrbkA7fIZsPbrphOv5fAktYe/ZFPXGp/XgxpEYt16QNcQg
    iKCQjlu2jpOjHO2zVpi+6DpCjjSGTqB0pNxCUGRD7viK8zF+iN93nQT4gOZXtyJCM/TvNO
    uVrWDIP6+Fx/Wc5QeIrQqvjNzo+f2EvjzWYqAc9onuoXfV3k9g4J6OGthIqG5xM5oxi1Dt
    xFKVxY2qny3bFzWFc3QvH6epHMEHCRtK+rEWQid20K+lYMiYgd3x+2fwwmLDlKaRHLpetB
    TUUizaFv7jL0d9ojVNRv+sJrkj4FRhzhrve5oLzEZ87QOxMBHZ6n6kcu1c+4e430KdMhPh
    /6VC70gYpzwkQ0izXyCAc2lx9OSaUnsLdJphB+MzRog8kdETQm4=
/mcsync/manifest/suite-hjzsx6nl/blob/bfe27ff2e1de65b51b39dd243e241b1c: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OToOn4ToCprFZp+x70Cfjh2VfNfSlE28YnA4NDqffmsWLb
    IywrJuDouE95YUyFLrIxhfQPC4HttP7o+89sSXMLllyWO99YON+nw9WpT7Y0PUfMsd6nHz
    hHXOFS/jI0bwGQSRYCQRGo9WIKQHXHRmK0bcElIXj76Bu+AxRgMrYYxfG9aYQsqHjvsN7I
    wCfM56FSX5tOqtoO2df3DPuzJh5Hycc7bfBDALvs5wgL45rZBMgyznx9ybjxi8czOjfnPp
    OmU8pkYWmoTTaueEIwFKZB8nNTvVqKSKh7wbK1xC2FxxSQKOv4h7meCU+VPtX8x4n/Nlei
    GbGqE=
/mcsync/manifest/suite-hjzsx6nl/blob/ce048b741f8268938f8a7aa227279b60: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTp30HgaD25bHGg2+Zv9ll9HxwPp+deDIz0QqW1IBM6Qv1
    d3mNq4OGCSGqBwKgv1hT8/D4tw6M2Epqvc6fhhtFoKaei3QLeapcjcyc1OdSOoEyukH0jl
    vx79UyxIZRqEsEJuuXL4EFDC+RTZgrPsVkcNSVExQWCtDJ6yUIJmrYRXQWG2b4wPmaid4y
    B/Jc++LIj9OjaQAV2yduv0lc7Kd3cjYjpzSbKmsWhHCzGo0ADST+SCLcwK/skLP8aByq/p
    i1jAahvTUjpgChwsZXYa5XPEY/DXXhqrIRtWl/LLZSjL5tXalF5404C470yxMFzF58Sqv3
    ZO+C5jr4pN5w8V7Cl7AdMvEpVNAxSON0OtH8YgaipVKVaaO7Q6sNDSdDmAiH1sQWIbqLLg
    TAnSoBAxUyy2snQD+DuhQyH9eWGCfGf4uA9SgQz2iJ/OMOaFHPYDCb+eiBYAwUF3Ly4nJf
    XRIvlAPimrc4bGDL6yujgv95bYUly8OCbpTqAZ8rpXPYzEeMwNvOJ8kix4rTirw7IX8/aV
    An8e0ReVl3rOuoCJ3ZR9fDYaUwxGYla64Q==
/mcsync/manifest/suite-hjzsx6nl/blob/d46c901c23e45004dfce6e0e9fbf4450: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OToW8pYloVjcqOMacYWnEl3I5EXTI6R63Ys06vaskrQr2f
    4QUBLY4fZMtzVeU1vtV9aI22/LbfQW8m10INx39suCgJNSg78++3BuFjqwvJFEtrADgngt
    MhGs6P3412+a/uihpGfL0VLo9ukrueStB+mRtB8jNQ0IFP55o69bF8O4bjITzC3j6FDQqZ
    Asr9ACsjKR4ItQTUdr02Ai5HtXPehKFG8wLX2uqJHBb6NbcpYNZReHdF6HDm6ROi70Jyg4
    ze0KQBU72Ix1F1TMtM9mqxZU6Nm/1Govrlhf3tX3SfPpwUdQqJteGuO87HtCIl0r778d53
    LtOopHahXkId8BeFXAlBngD5Hn8VROCFEjf/PNCLky9EX8qrrthvJ5DF1Xva+KwSHqWBcv
    KJ0wqWEi618zuxXnx59sN/7GQMGMEVFeWzMVlprveMHWM7eMBM7O+BzCrDHRbg0L7o4yLU
    M/e+cO2MlCmoVAb1/FpIx9m7cfHvjuOcC2bnv1p+tXW784cAdr7zNFshtwuWLsQforkRJ/
    zD6uxnvd+0eHdTGE0GyLihDE7gTH1qPSrZ3b79DN6rsVMgeD9g==
/mcsync/member/4711: '"4711"'
/mcsync/member/plain-2t462zcs: '"plain-yyecp4az"'
/mcsync/member/plain-yyecp4az: '"plain-yyecp4az"'
/mcsync/member/shop-4hihx3w5: '"shop-4hihx3w5"'
/mcsync/member/shop-eb6oablb: '"shop-4hihx3w5"'
/mcsync/member/suite-ctubnxdp: '"suite-hjzsx6nl"'
/mcsync/member/suite-hjzsx6nl: '"suite-hjzsx6nl"'
/mcsync/name/plain: '"plain-yyecp4az"'
/mcsync/name/shop: '"shop-4hihx3w5"'
/mcsync/name/suite: '"suite-hjzsx6nl"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/plain-yyecp4az/request: "true"
/mcsync/observe/shop-4hihx3w5/request: "true"
/mcsync/observe/suite-hjzsx6nl/request: "true"
/mcsync/plan/plain-yyecp4az/plain/c1/: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrkXGadd0cTc4sKgtHjkAj+y67WbEmL15tRMtujrvH98Y
    oLD7JxS/jAumExTbCbXjFNp0AS6Q44q4QRXJ4W3jjORQltDJuPpRIixQ6Et9peH4e69B3U
    qCI+alt92mYD1Xu4by7VNEruK+e8JE91bFweFxGYaOBlL46gwGtUDw/fXBcgA/j2mtwb28
    KHgjo+//JhrXjbAAlE4QNlufgHQbDxUe7szHzzJPAt5mv5zyQkuAl/8ruO3z3vv4y8Vv31
    4kKpKXd5tE19DrEP7m0aoAqFDLTwtIhxNqfWavwCediyys0vhgviuXVnPVJ5ZCM+sUsDCy
    k/g2VrfaOiBGKXZmMW+kBwkA==
/mcsync/plan/plain-yyecp4az/plain/c1/001798718489164633: '{"Number":1798718489164633,"Plan":"deploy","Branch":"hidden:huWrGIbbw3w6WzBgLvCQ-jCKUW6vzCfU2DcQaP-6Z2hh1PulzhJr1c6a2812hPptpPjQ7YmBEHA","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:29.177029703Z","Ended":"2026-12-31T12:01:29.20970814Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-yyecp4az/plain/c1/001798718489293764: '{"Number":1798718489293764,"Plan":"deploy","Branch":"hidden:Dy32z_DgW7ZLE5GHPwc_8YnbDnRO_voPSQM3zprHV6vL-zsiAF5AI3sXEfWH-oZc4Q_sIkOaO7g","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:29.306497873Z","Ended":"2026-12-31T12:01:29.329019636Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-4hihx3w5/shop/c1/: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTrPevagj9rmkKMgO55H3PAl1a/QXHTUhwssX5BdWlb01O
    IWqoiR+W8uDq5WHyJNRp+UosN9oXQFIbefdtavqBaYD6jL8ht01exH+iExGE/x1hxru+Ig
    q8uvzMKxlRpbxtu5YHHaRNr+QR/9YzIRYdkF11Pm/cnVgT1bjS3ahnhMIwdcsRCNpxxUUG
    WOaxjb4LE1JLMxUrfyGYLffb9U0LVSVLgF5/NNzdL56ZT1ziNypznP0KJ2P9jjag2J3J1Y
    RjXtoe2nChQ6lpIcni9gmDpy8EX6nom7sNrSrNha8mY+d/gbsPGMX6xSeq3MsWjGP/6yuB
    Zhmfr1NwPPxextSDmBUlB2
/mcsync/plan/shop-4hihx3w5/shop/c1/001798718488580786: '{"Number":1798718488580786,"Plan":"deploy","Branch":"hidden:HxKqKrW2dBtx9PJ4KCKwnl3g8_ygdVDLsD-UAK29-RF15XFBJDa8PDI_j27O6HdPo29s82ME7xU","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:28.613759709Z","Ended":"2026-12-31T12:01:28.655891056Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-4hihx3w5/shop/c1/001798718489039472: '{"Number":1798718489039472,"Plan":"deploy","Branch":"hidden:slEUr-48yFSJ_ZBa1mUVwoo6l5E75gI9Lfv6jAT8IqBFnaqBUsdALkIrBjaSnWv3Pkcv7-xvYms","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:29.046502175Z","Ended":"2026-12-31T12:01:29.067761263Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-hjzsx6nl/: "22"
/mcsync/plan/suite-hjzsx6nl/db/c1/: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OTqYlok2RhqCTk9FSsNFlSUGZ7jJCholda6FzWkafIUG62
    mryHcpWLrIOJMozLAeRN4EXhf/5D5p6nUSUz4obmoxvdi9JUFTLESMZqtCx5osxpDd4Vsr
    EArZOj9Dy0n8SB1fD3Kn87KMWMDOepWTahybQ2BGOHlHmPTiRt138NEFAP8Ns+4ajVgEUC
    1a9h6rR00PiRxB4eYKP+R8s8ZMuQU/ngyuN7qb2YsEWcWzfLP9vWbg8ePFalulJQiJKOKJ
    vlWAPMY3veRMGeaRXYYKvAciJTmta7LYTgzVUS2nEMUQZhy4MUpNk+IdO1JVYBify5q44k
    69UDjeNpS7sjOm6gigNlyIxdtWFrGoG1Fs04nLZajO0bG1un1qlhJYuJBDzCvjpMiCv7D3
    2zOQBf41pTRKo4gtn+yjzvP9A2ebM7tfbEysvvc2qz79I5iiui/rriepXlXkkfNYuz/RyD
    F8Z4k2D+fOMj/jVsQvI8s3WLdjidftBh1sECf5C9u/
/mcsync/plan/suite-hjzsx6nl/db/c1/001798718490198563: '{"Number":1798718490198563,"Plan":"deploy","Branch":"hidden:Ki_Q8IUEKfcN2CLYdl24BXwoHjcv1_yIkSx8_ssf_mb8t0kmWkm3TJBcfdc2u5zyhMDzd5z26CQ","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:30.220922648Z","Ended":"2026-12-31T12:01:30.240247325Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-hjzsx6nl/db/c1/001798718490664446: '{"Number":1798718490664446,"Plan":"deploy","Branch":"hidden:Sje0P1K2rc7WzqMjvTp8dzA8SOHtXYwbASFEFPyszs8jNb_KsCk0EkheDts4HldGUsr1xsbGYmk","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:30.682039847Z","Ended":"2026-12-31T12:01:30.701364519Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-hjzsx6nl/web/c1/: !!binary |
    IXNlYWxlZDp2MTo1ZWU4YzE2OToMFtUyQlLuQCzTIXYb08Mta0cPmbkplbPteJFX2rKpLQ
    G+3xp+agMxnJjR8mPoleNjGTbgzsHkTXAe337RjoURWweEqDSnmwMcJI1qaII5A9RUSFuc
    KlvNSdmlKbcJubRZRLMjiSdVEpvrbNNNYHJlWylcTvgJS/hLABdixEDfCPEdVyKcLrKqqs
    t14VS7H3ZbfkUGQpQcYt0boCSmZmYzMBSA5+VXkd0UPFF9a2FWE4O1071HaUfE3v8blK2S
    EUVcy/cGW7c6a/9IRvFuDjH75eCXyhxt1uPzcUH7dFEz2cl8Q7D0Wu2fQ8ozINuIzDp2dK
    NwCAwAK/47zjzoThAk4ADFNlNSv/aKI3XO0VN1GeszWRHkhinzLb2o+PEppHuSJuHgMDJA
    lXr8YaarOkdhi4+HX+yxxuhCcusJHwqK/aU1Gfu6pIruNAK8e++4DYyHcAkC8GIlqnqjS6
    gvUaJsqmRFvQhreMqpIzRE5LBGZmn7Gg==
/mcsync/plan/suite-hjzsx6nl/web/c1/001798718490198630: '{"Number":1798718490198630,"Plan":"deploy","Branch":"hidden:X0pFtkcyI4hYM1H45Y8f0lEGFhlp8C1jfteqcK56W6LWPmVuDnzMmlQ4OU1-r2aEIhzq-8uUbxA","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:30.306226066Z","Ended":"2026-12-31T12:01:30.336885996Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-hjzsx6nl/web/c1/001798718490664534: '{"Number":1798718490664534,"Plan":"deploy","Branch":"hidden:xzjFq7nQeW3RqLoL6Vz28uPEhKmep62PkiPb9_RatRXxFaGcTwdNbEDBOHaqaeANfUU1QwYZl4w","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T12:01:30.752233071Z","Ended":"2026-12-31T12:01:30.765085339Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/reach/4711/: '{}'
/mcsync/reach/plain-yyecp4az/: '{"Clusters":["c1"]}'
/mcsync/reach/plain-yyecp4az/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-yyecp4az/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/shop-4hihx3w5/: '{"Clusters":["c1"]}'
/mcsync/reach/shop-4hihx3w5/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/shop-4hihx3w5/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/suite-hjzsx6nl/: '{"Unbounded":true}'
/mcsync/reach/suite-hjzsx6nl/0000000001: '{"Unbounded":true}'
/mcsync/reach/suite-hjzsx6nl/0000000002: '{"Unbounded":true}'
/mcsync/retired/d0fd250d: "true"
/mcsync/revision/plain-yyecp4az/0000000001: '{"Number":1,"Context":"plain-yyecp4az","Created":"2026-12-31T12:01:29.143620529Z","Digest":"c5d1f80f5714778457a0a8d11c446a72","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-4hihx3w5/0000000001: '{"Number":1,"Context":"shop-4hihx3w5","Created":"2026-12-31T12:01:28.551464918Z","Digest":"f635550c0dd2d0f7b92d80006569a552","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-hjzsx6nl/0000000001: '{"Number":1,"Context":"suite-hjzsx6nl","Created":"2026-12-31T12:01:30.17751043Z","Digest":"1ea7b8c52a82a9d62224f0b67a58cf9d","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/target/4711/theirs/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2026-12-31T12:01:30.931702282Z"}'
/mcsync/target/plain-yyecp4az/plain/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2026-12-31T12:01:29.329021428Z"}'
/mcsync/target/shop-4hihx3w5/shop/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2026-12-31T12:01:29.067762736Z"}'
/mcsync/target/suite-hjzsx6nl/db/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2026-12-31T12:01:30.701365931Z","ReadySince":"2026-12-31T12:01:30.701446542Z"}'
/mcsync/target/suite-hjzsx6nl/web/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2026-12-31T12:01:30.765087012Z","ReadySince":"2026-12-31T12:01:30.765168263Z"}'
/mcsync/unused/plain-yyecp4az/45973de7a262813945aba337b18a7345: "1"
/mcsync/unused/plain-yyecp4az/blob/4d5c17e2192ab4b33aa3e8a9bf6e21fe: "1"
/mcsync/unused/plain-yyecp4az/blob/47e0ae4c15f93da3fed3208672de12d7: "1"
/mcsync/unused/plain-yyecp4az/blob/4252493e50ae0e7844bed8fcd6b8a899: "1"
/mcsync/unused/plain-yyecp4az/blob/c0f9b86018af16aaa34fcb6d12eade66: "1"
/mcsync/unused/shop-4hihx3w5/7b7998f4f1f7fd0b9185bb4b1e09da9c: "1"
/mcsync/unused/shop-4hihx3w5/blob/9ea75d406eb99b24277b730b27b27466: "1"
/mcsync/unused/shop-4hihx3w5/blob/14c6fe4b99fbfc7760764260a4030f3e: "1"
/mcsync/unused/shop-4hihx3w5/blob/15cfc2430619f380a8fde1f366f73058: "1"
/mcsync/unused/shop-4hihx3w5/blob/65b97199b3d6735a75ade587980e9fd4: "1"
/mcsync/unused/shop-4hihx3w5/blob/fec8b724d7bceb097e55848f68a91a9e: "1"
/mcsync/unused/shop-4hihx3w5/d1c3b60272422b849a1664b18ee657d7: "1"
/mcsync/unused/suite-hjzsx6nl/abfb6e899e45b03bfce45b2502edec86: "1"
/mcsync/unused/suite-hjzsx6nl/blob/5f6a526c88bbca5d97cfab40c07cafb2: "1"
/mcsync/unused/suite-hjzsx6nl/blob/8ba324bc845947821e92b41409a4e1ea: "1"
/mcsync/unused/suite-hjzsx6nl/blob/ce048b741f8268938f8a7aa227279b60: "1"
/mcsync/unused/suite-hjzsx6nl/blob/d46c901c23e45004dfce6e0e9fbf4450: "1"
/mcsync/worker/4711: '"vm, pid 19437, claim 11"'
/mcsync/worker/plain-yyecp4az: '"vm, pid 19437, claim 6"'
/mcsync/worker/shop-4hihx3w5: '"vm, pid 19437, claim 7"'
/mcsync/worker/suite-hjzsx6nl: '"vm, pid 19437, claim 10"'

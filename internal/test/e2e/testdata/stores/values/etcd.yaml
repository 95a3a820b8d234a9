/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:30.189573511Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:30.189573511Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2027-01-01T02:34:30Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"7403bbf0-1170-4246-b19c-008c004792f5\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:30.189573511Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:30.189573511Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/linked-i4sb7gxh/: '"linked-i4sb7gxh"'
/context/linked-i4sb7gxh/app/giver/: '"giver"'
/context/linked-i4sb7gxh/app/giver/cluster/c1/: '"c1"'
/context/linked-i4sb7gxh/app/giver/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:29.606123592Z","Counts":{"Ready":1}}'
/context/linked-i4sb7gxh/app/giver/cluster/c1/resource/giver+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/linked-i4sb7gxh/65b9d8ef9aab618c46721ad1d499f593"}'
/context/linked-i4sb7gxh/app/giver/cluster/c1/resource/giver+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:29.606123592Z"}'
/context/linked-i4sb7gxh/app/giver/cluster/c1/resource/giver+ConfigMap/status/: '{"Status":"Applied"}'
/context/linked-i4sb7gxh/app/giver/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"giver+ConfigMap\"]}"'
/context/linked-i4sb7gxh/app/giver/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-i4sb7gxh/app/giver/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:29.606123592Z","Counts":{"Ready":1}}'
/context/linked-i4sb7gxh/app/giver/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-i4sb7gxh/app/instruction/dependency/: '"{\"appdependency\":{\"giver\":\"go\",\"taker\":\"go\"}}"'
/context/linked-i4sb7gxh/app/instruction/order/: '"{\"apporder\":[\"giver\",\"taker\"]}"'
/context/linked-i4sb7gxh/app/taker/: '"taker"'
/context/linked-i4sb7gxh/app/taker/cluster/c1/: '"c1"'
/context/linked-i4sb7gxh/app/taker/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:30.059818164Z","Counts":{"Ready":1}}'
/context/linked-i4sb7gxh/app/taker/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"taker+ConfigMap\"]}"'
/context/linked-i4sb7gxh/app/taker/cluster/c1/resource/taker+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/linked-i4sb7gxh/d2934ac495a339458fe9c66806e46373"}'
/context/linked-i4sb7gxh/app/taker/cluster/c1/resource/taker+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:30.059818164Z"}'
/context/linked-i4sb7gxh/app/taker/cluster/c1/resource/taker+ConfigMap/status/: '{"Status":"Applied"}'
/context/linked-i4sb7gxh/app/taker/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-i4sb7gxh/app/taker/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:29.924529257Z","Counts":{"Ready":1}}'
/context/linked-i4sb7gxh/app/taker/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-i4sb7gxh/appindex/giver/: "true"
/context/linked-i4sb7gxh/appindex/taker/: "true"
/context/linked-i4sb7gxh/clusterindex/giver/cluster/c1/: "true"
/context/linked-i4sb7gxh/clusterindex/taker/cluster/c1/: "true"
/context/linked-i4sb7gxh/good/: "true"
/context/linked-i4sb7gxh/indexed/: "true"
/context/linked-i4sb7gxh/meta/: '{"Project":"","CompositeApp":"linked","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/linked-i4sb7gxh/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:29.924529257Z","Counts":{"Ready":2},"Run":1}'
/context/linked-i4sb7gxh/script/: '{"Script":"04b911fe72f7ead09d15d09d88312abd","Bundle":"df3576a012bd6f03f86a1d5afa663c24","Fleet":"925423d500e59ed00a4a660b586ea30c9bfd005e38e0b9de","Outline":"fe4eab837d2e12d1fd0ef5cc184d50c1"}'
/context/linked-i4sb7gxh/script/fleet: '"925423d500e59ed00a4a660b586ea30c9bfd005e38e0b9de"'
/context/linked-i4sb7gxh/script/giver/c1/: '{"Branch":"247f1f5df00325da14b4f9daed1dbfac"}'
/context/linked-i4sb7gxh/script/taker/c1/: '{"Branch":"985d53e3ce027e24d73faad6a347b11b"}'
/context/linked-i4sb7gxh/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/linked-i4sb7gxh/stopflag/: "false"
/context/plain-2kngcyyv/: '"plain-2kngcyyv"'
/context/plain-2kngcyyv/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-2kngcyyv/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-2kngcyyv/app/plain/: '"plain"'
/context/plain-2kngcyyv/app/plain/cluster/c1/: '"c1"'
/context/plain-2kngcyyv/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.373270666Z","Counts":{"Ready":1}}'
/context/plain-2kngcyyv/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-2kngcyyv/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-5t4jmbog/e966ccb4c2f871158c90efb3fbfaff2b"}'
/context/plain-2kngcyyv/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.373270666Z"}'
/context/plain-2kngcyyv/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-2kngcyyv/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2kngcyyv/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.373270666Z","Counts":{"Ready":1}}'
/context/plain-2kngcyyv/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2kngcyyv/appindex/plain/: "true"
/context/plain-2kngcyyv/clusterindex/plain/cluster/c1/: "true"
/context/plain-2kngcyyv/good/: "true"
/context/plain-2kngcyyv/indexed/: "true"
/context/plain-2kngcyyv/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-2kngcyyv/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.373270666Z","Counts":{"Ready":1},"Run":2}'
/context/plain-2kngcyyv/script/: '{"Script":"30c98d290045a11e0b0f467047c4abec","Bundle":"1f5ad9b299ff7d8d2b98598deb3dcc74","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"7f7926409876340d88884a02e0b80845"}'
/context/plain-2kngcyyv/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/plain-2kngcyyv/script/plain/c1/: '{"Branch":"407dde6239fd53e7d7d1974e23ace039"}'
/context/plain-2kngcyyv/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2kngcyyv/stopflag/: "false"
/context/plain-5t4jmbog/: '"plain-5t4jmbog"'
/context/plain-5t4jmbog/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-5t4jmbog/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-5t4jmbog/app/plain/: '"plain"'
/context/plain-5t4jmbog/app/plain/cluster/c1/: '"c1"'
/context/plain-5t4jmbog/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-5t4jmbog/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-5t4jmbog/78b9cfae68674b82c99d5eb97ed9faf9"}'
/context/plain-5t4jmbog/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-5t4jmbog/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-5t4jmbog/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-5t4jmbog/appindex/plain/: "true"
/context/plain-5t4jmbog/clusterindex/plain/cluster/c1/: "true"
/context/plain-5t4jmbog/good/: "true"
/context/plain-5t4jmbog/indexed/: "true"
/context/plain-5t4jmbog/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-5t4jmbog/script/: '{"Script":"2c8d7b5d285282dfa19128b163c76132","Bundle":"d6b94b14a8c61ff86cd365b48a57e716","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"7f7926409876340d88884a02e0b80845"}'
/context/plain-5t4jmbog/script/plain/c1/: '{"Branch":"4ce5f55113e48d3c3db690fa7d272b45"}'
/context/plain-5t4jmbog/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/plain-5t4jmbog/stopflag/: "false"
/context/shop-by2fkhgc/: '"shop-by2fkhgc"'
/context/shop-by2fkhgc/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-by2fkhgc/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-by2fkhgc/app/shop/: '"shop"'
/context/shop-by2fkhgc/app/shop/cluster/c1/: '"c1"'
/context/shop-by2fkhgc/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-by2fkhgc/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-by2fkhgc/14724ac7aa97c2ea489d17cf0b76df70"}'
/context/shop-by2fkhgc/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-by2fkhgc/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-by2fkhgc/be5c0eafc7228a08934b57ab40d87fac"}'
/context/shop-by2fkhgc/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-by2fkhgc/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-by2fkhgc/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-by2fkhgc/appindex/shop/: "true"
/context/shop-by2fkhgc/clusterindex/shop/cluster/c1/: "true"
/context/shop-by2fkhgc/good/: "true"
/context/shop-by2fkhgc/indexed/: "true"
/context/shop-by2fkhgc/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-by2fkhgc/script/: '{"Script":"635f6d82258fea9a97d8ddce7d6f3c9a","Bundle":"2ca381055a013d3eb5998d6b90b64a82","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"025d3242df4c6fe4f3017eb7d86892bf"}'
/context/shop-by2fkhgc/script/shop/c1/: '{"Branch":"12912bac1f6da3f23509e2d086d9f8fb"}'
/context/shop-by2fkhgc/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/shop-by2fkhgc/stopflag/: "false"
/context/shop-xvfddcob/: '"shop-xvfddcob"'
/context/shop-xvfddcob/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-xvfddcob/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-xvfddcob/app/shop/: '"shop"'
/context/shop-xvfddcob/app/shop/cluster/c1/: '"c1"'
/context/shop-xvfddcob/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.169735431Z","Counts":{"Ready":2}}'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-by2fkhgc/04e71f634452b38324c71f4e954f95f7"}'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.169735431Z"}'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-by2fkhgc/54a5068013f9bcef757f2976c011162d"}'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.169735431Z"}'
/context/shop-xvfddcob/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-xvfddcob/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-xvfddcob/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.169735431Z","Counts":{"Ready":2}}'
/context/shop-xvfddcob/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-xvfddcob/appindex/shop/: "true"
/context/shop-xvfddcob/clusterindex/shop/cluster/c1/: "true"
/context/shop-xvfddcob/good/: "true"
/context/shop-xvfddcob/indexed/: "true"
/context/shop-xvfddcob/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-xvfddcob/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.169735431Z","Counts":{"Ready":2},"Run":2}'
/context/shop-xvfddcob/script/: '{"Script":"ae4892a311793ca152f9d61dc48bf150","Bundle":"4693cece7262d227a25da52c87b64380","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"025d3242df4c6fe4f3017eb7d86892bf"}'
/context/shop-xvfddcob/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/shop-xvfddcob/script/shop/c1/: '{"Branch":"9f271931efcc475a8a5742583cb0c9a5"}'
/context/shop-xvfddcob/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-xvfddcob/stopflag/: "false"
/context/suite-ntxvvedt/: '"suite-ntxvvedt"'
/context/suite-ntxvvedt/app/db/: '"db"'
/context/suite-ntxvvedt/app/db/cluster/c1/: '"c1"'
/context/suite-ntxvvedt/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z","Counts":{"Ready":1}}'
/context/suite-ntxvvedt/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-pjryfkin/b1c0e02d1d2b54489fbec8bca4e46737"}'
/context/suite-ntxvvedt/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z"}'
/context/suite-ntxvvedt/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-ntxvvedt/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-ntxvvedt/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ntxvvedt/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z","Counts":{"Ready":1}}'
/context/suite-ntxvvedt/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ntxvvedt/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-ntxvvedt/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-ntxvvedt/app/web/: '"web"'
/context/suite-ntxvvedt/app/web/cluster/c1/: '"c1"'
/context/suite-ntxvvedt/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z","Counts":{"Ready":1}}'
/context/suite-ntxvvedt/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-ntxvvedt/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-pjryfkin/fd011f64d37e42201d5a958a1ab67830"}'
/context/suite-ntxvvedt/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z"}'
/context/suite-ntxvvedt/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-ntxvvedt/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ntxvvedt/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z","Counts":{"Ready":1}}'
/context/suite-ntxvvedt/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-ntxvvedt/appindex/db/: "true"
/context/suite-ntxvvedt/appindex/web/: "true"
/context/suite-ntxvvedt/clusterindex/db/cluster/c1/: "true"
/context/suite-ntxvvedt/clusterindex/web/cluster/c1/: "true"
/context/suite-ntxvvedt/good/: "true"
/context/suite-ntxvvedt/indexed/: "true"
/context/suite-ntxvvedt/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-ntxvvedt/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T02:34:28.977983578Z","Counts":{"Ready":2},"Run":2}'
/context/suite-ntxvvedt/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-ntxvvedt/script/: '{"Script":"fc67e00d641816e889e98cd038f35e52","Bundle":"9892e2c86830c1e6b2b3f4669f368269","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"23d3c2cecb3a85b161723dadcb9fb44d"}'
/context/suite-ntxvvedt/script/db/c1/: '{"Branch":"9295abf51a68fe04357a218733ba7fdc"}'
/context/suite-ntxvvedt/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-ntxvvedt/script/web/c1/: '{"Branch":"0228eb696ccddb86058a94727dd00ab4"}'
/context/suite-ntxvvedt/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-ntxvvedt/stopflag/: "false"
/context/suite-pjryfkin/: '"suite-pjryfkin"'
/context/suite-pjryfkin/app/db/: '"db"'
/context/suite-pjryfkin/app/db/cluster/c1/: '"c1"'
/context/suite-pjryfkin/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-pjryfkin/b1c0e02d1d2b54489fbec8bca4e46737"}'
/context/suite-pjryfkin/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-pjryfkin/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-pjryfkin/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-pjryfkin/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-pjryfkin/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-pjryfkin/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-pjryfkin/app/web/: '"web"'
/context/suite-pjryfkin/app/web/cluster/c1/: '"c1"'
/context/suite-pjryfkin/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-pjryfkin/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-pjryfkin/68254525e7802efe41fd1c8d24b91a44"}'
/context/suite-pjryfkin/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-pjryfkin/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-pjryfkin/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-pjryfkin/appindex/db/: "true"
/context/suite-pjryfkin/appindex/web/: "true"
/context/suite-pjryfkin/clusterindex/db/cluster/c1/: "true"
/context/suite-pjryfkin/clusterindex/web/cluster/c1/: "true"
/context/suite-pjryfkin/good/: "true"
/context/suite-pjryfkin/indexed/: "true"
/context/suite-pjryfkin/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-pjryfkin/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-pjryfkin/script/: '{"Script":"c2da85b110f441d0862e6d47056ab139","Bundle":"2e60f3c2067e0f40e85f9a50a7beed00","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"23d3c2cecb3a85b161723dadcb9fb44d"}'
/context/suite-pjryfkin/script/db/c1/: '{"Branch":"2fda65f48837584eb11b6a520b1f5eb3"}'
/context/suite-pjryfkin/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-pjryfkin/script/web/c1/: '{"Branch":"71c679dc2e72e9b18dcca15980d4d85e"}'
/context/suite-pjryfkin/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/suite-pjryfkin/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"4PI4HBPPNOLORV55VQQFLM5VXU","Host":"vm","Version":"(devel)","Token":57,"Seen":"2027-01-01T02:34:28Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"048b670a869bbc9e41a8a5b98122b2521e5e3bdfa662c4ed7c6fd581751d89fa"}'
/mcsync/cluster/changed: paris
/mcsync/cluster/identity/c1: '{"ID":"45e900d5-dd08-4c18-bdfe-e6e27de1796c"}'
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpcC1oA2GLBXvwKRXc3d8laXR7N61aAIwuzevYaBvq0HT
    Gby5IPQ0zK3o4jtlKCmVpkk/9aXShz2nTKSa3K3dICGBATq9NOe5bzHFGRYe9lYxytu0HT
    B0KostpbxgO9lCnUlmE4w7HRROCEFiAC1nJeJ2aYtsBcWwpH16gjsAqfSTQ/2UlvAjEhnM
    ie+QPiVDMWy9uIi90uY4jozY5/gonPAEgp0k6msHJCCrEFcTv0LVOrpUl0DHUsgbULh/LV
    I4W2QBNrb/1xgINlXtTRErp5TJbLI9/x9fN8Q89F/d0Yhh8a04fe4orb70ZvlhdD8JEd8a
    5RjXeHC3UqeE0m187KJ4R3i3MiXmkxA/IqGSTRG1CbTqgiKgB5cgrRyA5lV4YSEbTNIWg+
    aGwukLOPdxkzkNLEG82Dk3TkXcA2ykQAdu2/4DWy65sYEOIL5FKqkTmj44GQLJMijtFozB
    ptFCUlTzhF9A8seyhQxvfzU/UQi7UD36n3a0YySIEA3uG2o/DHMwv0n4Ta+EacHr2xOomq
    Qg60XNVSvmI=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"},"Cordon":{"Reason":"new disks","Since":"2027-01-01T02:34:28.565695709Z"}}'
/mcsync/cluster/window/always: '{"Selector":"tier=core","Deny":["Mon-Sun"],"Zone":"Europe/Paris"}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/digestkey/0001: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoltaG74qhUagkT9TCTsyLCesxkKPyjQe5zA7UurLjE0h
    ka8EiPeXEWFkq7KMFZHix7A30twmN7UXmx8JzunuzTw9U2WN6/VcI=
/mcsync/event/4711/request/002: '{"Time":"2027-01-01T02:34:30.130134779Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2027-01-01T02:34:30.154834846Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/linked-i4sb7gxh/request/002: '{"Time":"2027-01-01T02:34:29.094460673Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/linked-i4sb7gxh/request/003: '{"Time":"2027-01-01T02:34:29.88763663Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/linked-i4sb7gxh/warning/001: '{"Time":"2027-01-01T02:34:30.010863563Z","Reason":"ValueChanged","Message":"the stored secret linked-password has changed, so taker is to be updated on c1","Revision":1,"Path":{"App":"taker","Cluster":"","Resource":""},"Number":1,"Run":1}'
/mcsync/event/plain-5t4jmbog/request/002: '{"Time":"2027-01-01T02:34:28.184952381Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-5t4jmbog/request/003: '{"Time":"2027-01-01T02:34:28.207704701Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-5t4jmbog/request/004: '{"Time":"2027-01-01T02:34:28.222099052Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-5t4jmbog/request/005: '{"Time":"2027-01-01T02:34:28.262926959Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-by2fkhgc/request/002: '{"Time":"2027-01-01T02:34:27.85985257Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-by2fkhgc/request/003: '{"Time":"2027-01-01T02:34:27.895472492Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-by2fkhgc/request/004: '{"Time":"2027-01-01T02:34:28.035159189Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-by2fkhgc/request/005: '{"Time":"2027-01-01T02:34:28.061554708Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-pjryfkin/plan/001: '{"Time":"2027-01-01T02:34:28.685558362Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-pjryfkin/plan/002: '{"Time":"2027-01-01T02:34:28.686818694Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-pjryfkin/plan/003: '{"Time":"2027-01-01T02:34:28.691007788Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-pjryfkin/plan/004: '{"Time":"2027-01-01T02:34:28.691012676Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-pjryfkin/plan/005: '{"Time":"2027-01-01T02:34:28.711043252Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-pjryfkin/plan/006: '{"Time":"2027-01-01T02:34:28.711054769Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-pjryfkin/plan/007: '{"Time":"2027-01-01T02:34:28.717886234Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-pjryfkin/plan/008: '{"Time":"2027-01-01T02:34:28.71789038Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-pjryfkin/plan/009: '{"Time":"2027-01-01T02:34:28.718056448Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-pjryfkin/plan/010: '{"Time":"2027-01-01T02:34:28.718062367Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-pjryfkin/plan/011: '{"Time":"2027-01-01T02:34:28.718257719Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-pjryfkin/plan/012: '{"Time":"2027-01-01T02:34:28.862192508Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-pjryfkin/plan/013: '{"Time":"2027-01-01T02:34:28.864958819Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-pjryfkin/plan/014: '{"Time":"2027-01-01T02:34:28.868594977Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-pjryfkin/plan/015: '{"Time":"2027-01-01T02:34:28.8686032Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-pjryfkin/plan/016: '{"Time":"2027-01-01T02:34:28.894608056Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-pjryfkin/plan/017: '{"Time":"2027-01-01T02:34:28.894628266Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-pjryfkin/plan/018: '{"Time":"2027-01-01T02:34:28.901570626Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-pjryfkin/plan/019: '{"Time":"2027-01-01T02:34:28.901574542Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-pjryfkin/plan/020: '{"Time":"2027-01-01T02:34:28.901696143Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-pjryfkin/plan/021: '{"Time":"2027-01-01T02:34:28.901701341Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-pjryfkin/plan/022: '{"Time":"2027-01-01T02:34:28.901871104Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-pjryfkin/request/002: '{"Time":"2027-01-01T02:34:28.668642742Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-pjryfkin/request/003: '{"Time":"2027-01-01T02:34:28.718663059Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-pjryfkin/request/004: '{"Time":"2027-01-01T02:34:28.834573542Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-pjryfkin/request/005: '{"Time":"2027-01-01T02:34:28.902212554Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":3,"Store":"lkzphasp"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711","Cluster":"45e900d5-dd08-4c18-bdfe-e6e27de1796c","Confirmed":1}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"7403bbf0-1170-4246-b19c-008c004792f5","Hash":"hidden:v0sIsQuVUcHIn2hIvd4kc8QKZZgIEgNTsl9uYuw4DZip4iBjqY6Yh-9rDBSOn4JnYLvSP8tAC8Iz2aYUvqzx-omzDHz2Ip9IO9_qV-FADbE","ResourceVersion":"670","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:lvIx_raLBCO1XuKzfI5M6bML24pE2HJoMxkZVgwZD2pa7JqBSnxR0Y99_zIAqvIx","Free":"{}"}'
/mcsync/inventory/linked-i4sb7gxh/c1/: '{"Intent":"apply linked-i4sb7gxh","Cluster":"45e900d5-dd08-4c18-bdfe-e6e27de1796c","Confirmed":1}'
/mcsync/inventory/linked-i4sb7gxh/c1//ConfigMap/stored/giver: '{"Version":"v1","App":"giver","Resource":"giver+ConfigMap","Order":0,"UID":"519d0edf-098e-4dbe-becd-46fed722ed0f","Hash":"hidden:q7-s6VKhDEK2NDvzRwJHdjKgSAl6br6p-w2Lt-QB4cI0NJkozgmQVwkMpXtwy6DQpkgiFzOEwoiaTmJKf-apiy0N8SgUA1TIDonhan2Eg6U","ResourceVersion":"667","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:uOFlcQ41b5nplt-s_6rWE3eVIVRP_ZUJv5OAcuy4DG3svRBQ1RkER5elBr6Y1NLs","Free":"{}"}'
/mcsync/inventory/linked-i4sb7gxh/c1//ConfigMap/stored/taker: '{"Version":"v1","App":"taker","Resource":"taker+ConfigMap","Order":0,"UID":"0d9cb281-d335-4d45-899f-d194c5e73a8d","Hash":"hidden:sjd03S0QzgE4romndEv9MV7NJKBql2rnrma8oaDZzZR9UW6dDRPzTdBpPlWJIzIPBrSJpXyWQkfEvAZZoZ5GoTxbwX9Sl8qIHbDO9RvFVLc","ResourceVersion":"669","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:F2Is3quazWJwATW_fmwFpJHkYKNARhnBTHvC2GIgr0wSplXYsaQ4q9XzM4ODDKkq","Free":"{}"}'
/mcsync/inventory/plain-5t4jmbog/c1/: '{"Intent":"apply plain-2kngcyyv","Cluster":"45e900d5-dd08-4c18-bdfe-e6e27de1796c","Confirmed":2}'
/mcsync/inventory/plain-5t4jmbog/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"e5013417-6305-4aaa-a716-fbb680b9cb01","Hash":"hidden:db44HlXmfPnPWUsGB3Jyk41SuLetMiVf7qtwN2MJl9dB7fbPl8EVeuItxPqHS9N_PIUu80vZarVsFZ1sqnZL1_wmQfbb8ah3xJYOq32l3YQ","ResourceVersion":"660","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:3r50-Z5s78a-x6o4ebXaMmkypGRg_-P3kb4_-f-tuSwtMIJf6Rk2F3Nw1GeCBtHk","Free":"{}"}'
/mcsync/inventory/shop-by2fkhgc/c1/: '{"Intent":"apply shop-xvfddcob","Cluster":"45e900d5-dd08-4c18-bdfe-e6e27de1796c","Confirmed":2}'
/mcsync/inventory/shop-by2fkhgc/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"8cf100f9-baa8-400b-88c5-ba403a8243e1","Hash":"hidden:21snGYEbURxFejsekzw9Nf-pnw9GoZubeJM4EE11Zb84Ay-fTA3FS1ce-0QFmXK4tioDZJWrKyvwiBv6Pijrt6Mw65ucjNcFhm2JEO6J39Y","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:QhQ2uFkmlX3lrJ91XZ8COvBZO-fFGZG7qzYHk44y38H7Cq9SW64hxNlvIZvuKrzm","Free":"{}"}'
/mcsync/inventory/shop-by2fkhgc/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"4e3b8fdc-9df1-4ec3-8e5d-d507a2b30d54","Hash":"hidden:KFFAsDc0CW_imO-KPUDG6fkKqoQTyay6YhVS4TQ0TiZzn4EI2biT_e22ScqdOEz6IG9GyExzhxyjLvyUiseVdLknAeS8-iAEeFyWgvu-Htg","ResourceVersion":"657","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"hidden:aigZVtr9vryVcyzrBjTlQmSBFAfMd_jP6k3ixg-c3o6I7ZWyvHDEwJ1wKNn86Ch6","Free":"{}"}'
/mcsync/inventory/suite-pjryfkin/c1/: '{"Intent":"apply suite-ntxvvedt","Cluster":"45e900d5-dd08-4c18-bdfe-e6e27de1796c","Confirmed":2}'
/mcsync/inventory/suite-pjryfkin/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"a2a7aa8f-7b9d-4607-8590-e2170e52be2a","Hash":"hidden:cTRy2GnZjDIx4e0vPIB4t-IL1wDRpwjVJjWscV5koOn6-pOgTuGm95ikRte4ryBPmTwe5tQajTx7L9P269qVdrcRJHzgAiwnzx-h-8T9bms","ResourceVersion":"664","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:mMOLZbbt2PLuXmKFtHgWvv3c-WHu0CTHk1EfixMgmNvCSkwy0S3oJ57Zlls2IPvS","Free":"{}"}'
/mcsync/inventory/suite-pjryfkin/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"dff6c53f-c7f3-406c-be97-8f2649e4f22c","Hash":"hidden:i3WOb0hELtOznyupsdrxX7LkgebCSHg5jgYhfT9_7nuhHz66Kib3-SmLzwGsWMDFjgwadcDvfhqOiMG6O-1gcrRU-j901FugYUsNynDDxNA","ResourceVersion":"666","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:pTUU5RijhjqeorIrQV-fp0xKipA0rG-rrrdDYoypHJs0B5Z7zkz7szdwuoAYu3Ga","Free":"{}"}'
/mcsync/key/e16a1068: !!binary IXNlYWxlZDp2MTplMTZhMTA2ODohx3X0qkYhTJMDCPkyNumff/M4tfnYZeCOxFw/
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2027-01-01T02:34:30.130040578Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T02:34:30.130040578Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/linked-i4sb7gxh: '{"ID":"linked-i4sb7gxh","Name":"linked","Head":{"Number":1,"Context":"linked-i4sb7gxh","Created":"2027-01-01T02:34:29.094373943Z","Digest":"9c52b96b7506269ccdec3e1374ca05eb","Uses":{"OwnOutputs":true,"References":[{"Application":"shop","App":"shop"},{"Secret":"linked-password"}]},"HasOutputs":true,"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T02:34:29.094373943Z"}}'
/mcsync/lineage/plain-5t4jmbog: '{"ID":"plain-5t4jmbog","Name":"plain","Head":{"Number":2,"Context":"plain-2kngcyyv","Created":"2027-01-01T02:34:28.221447539Z","Digest":"ae950560767ac0a6f7f0c622d06454b3","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T02:34:28.221447539Z"}}'
/mcsync/lineage/shop-by2fkhgc: '{"ID":"shop-by2fkhgc","Name":"shop","Head":{"Number":2,"Context":"shop-xvfddcob","Created":"2027-01-01T02:34:28.034816087Z","Digest":"f21a5e172ae4d6431dd2fdbbda9a2c12","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T02:34:28.034816087Z"}}'
/mcsync/lineage/suite-pjryfkin: '{"ID":"suite-pjryfkin","Name":"suite","Head":{"Number":2,"Context":"suite-ntxvvedt","Created":"2027-01-01T02:34:28.834034618Z","Digest":"82a429638cf853d86f6fe776073412db","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T02:34:28.834034618Z"}}'
/mcsync/manifest/linked-i4sb7gxh/65b9d8ef9aab618c46721ad1d499f593: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpNpm089AEwXsYBXa1POEy0W4BOh8q/Hevm4GdpdLbho9
    SYJjwEntUIFh8cbETKiazSyzJyFT02rMJGetqro52DubjTJKmg7KSNH38X4xXbGCN3GSNh
    NRRveuS9NWdOzu8ky5QfCcrOOpHyv0cwR6uOAWRLwx0hkZFii+de7PA=
/mcsync/manifest/linked-i4sb7gxh/blob/0be3e3b42fa2dd3a819a266f2f82ed84: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODog63dCZkl7ZrmPfzu6P+YJonEj7AnQZlML2WfEFOwkYV
    BtZSDTi19OBICMgyO3O2HEIYQpj8cbTZlUhmYkTmCoxFEPilN7dyiIHhBdFI/eGJ5bqEMz
    CeY9zA06zdLpuwkC1MgIWiYbqs3ar4VhhRbnkKQtBsta+d8GvvrUKMlx1sAp5J/lzeIUK3
    b02fiOTJpSZsQUfX9GPbbK3fRA
/mcsync/manifest/linked-i4sb7gxh/blob/04b911fe72f7ead09d15d09d88312abd: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqofEkgFaAFfvx2+bQ/4EsVPwP/t/cORfXUcm+Zxkae4G
    sqYBUEa5NnN3vC+LJKFGSN+LvDI3FAaBa8ISV/KBoCls0tHg0Skrmh1mPyMGYZPUyuLt5K
    NrQydGtn0CfjI8hB6euUGeVl/tTeadxHFNHY3n9PvJHeWRKsezgelVVVf0ouc9SYEXMc3h
    pqDBokfFJ5xvlqdF9/ZitOMmVLTlbncfAQo2aFAYBT1QxekVoBrw97eZhO4gZNl7Xl+olY
    xSQK8C5T/QI5fb8xWAfUrJk2uz0wnqppNjn4Up3rMdqdT3fdzvWBMiW1WhVU6chxYcpHkl
    MfsNy9VXbJB75bvHWCL7cJXEdOKJjBC0JA56tTpsohWBx/GEHc81NRDDrSyFkfn3unl0qz
    KKsNTCqSn98gdyjebw==
/mcsync/manifest/linked-i4sb7gxh/blob/247f1f5df00325da14b4f9daed1dbfac: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrbxXHWrjm+1PgMkvyD7zSjM8vfDN6vp2TOOzQ2eHpOKa
    ANrLP80+K6C4TJ0UuSD0zd6BX5S/+0w/mjjGNQasKyC/neQXoxmK+jyDVmwvtEbIdeClfW
    Zxw6wkswCoWsV6DCKetFtZxdsUTXsX9RSDjWn7IwGF1lvAqGK2AU51ke4q3oMV6I477xoc
    1Ke9qk/FS3+A1/BMY2H/V37PwPsxV8cz+kw+aAaKl/5pMm7rJOJ6kHm4MfJmov68jqR9Ii
    KQdEbwMsML1efx250sz0jwfKM+Uxcsa7mR7kPEQA/0Ccm6OovP7gaFFQPDUya3KfnoaLhS
    eLcg6vy8/7f5p891B0ZUjDPHIu29mDEeMsqG9wPZb2VhMRPwT/3ierJ9cGdNvgOdkcuNva
    51ftaVxJ72PkPO4ogF4BMS4XIQMy8h/5OTikDkEiGI9Gw2lM1xUXcFDc7jL2wOSA/18JbM
    LNoCoJvz2xtxRqaEbweSj1oPQ=
/mcsync/manifest/linked-i4sb7gxh/blob/985d53e3ce027e24d73faad6a347b11b: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODr7iT4CMy0JKtrftIGb2WS+XcblxdeHAkU+naUDJJ3ykN
    Xk7zslKfa+1kLskoXrybEM1yNsgpDD8IakdNh7rJN4CdSY0+H/7fNWom4A/YmRSuWlVWuZ
    EoLVW23nunf1VERfktSgH0wDExotuSo/oipCU3702FTffooUSE0lzQT/uMLGX9Eh8+S9fR
    i8PZIzOzGNm3ity0uBxZFw6pEV8H7SJUzQK+95YmvyyR3NxPnanFDWvnkxMkIlZskkhJHE
    JdbaKuyAxOjSptqtTuKgGUkvKjq9Kd+tehMKjSQeAR+M2o3+XHBNnb1L5HF1pltT5fFX5a
    apvLSMd6sAduR09LE8pgislzBv/wOooUxBF8+S0rz7LKmZLKKKw306IF617wexpbJ4OjZn
    15wrXv7AOxFRVsmGxLH3cMUhsUTlrSmUvKPxHnlYydSymM+7qsxvlXc7BIb5+QJSQTD/Ls
    Cp17M6yW6F26fX5MUbjhg4X+Kuj9kVGp6FrkVb5y84voeQYeRwn02eIA/cQEFGT3C/CmwZ
    GMQKEJZhhOkbiUjdw224ASwmai80stT2Igg0lLkYUg1exEcGRuac3zVG/6VlEaMrkPYXQN
    aXu+Vg31reSZq69yWKcfXfg4eLns6wULBmAXqBEvLZOeGUzsdW8vkqYgKvqd6LSvslzXu8
    Lf9zXsjAt4GIORO8qnKlx+j1Gbytynla6U8cBQoiE/McfpKPEGKHGbizQFWUB8CdPtguuO
    4t
/mcsync/manifest/linked-i4sb7gxh/blob/ceebadc1f511636235b0f2f9d5a4223a: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqE/FDBsgY6618iuqDE/TttRrqXGi/CM6mpCFtSrVyAFx
    O/X+aKoAMGVBVmSytDVPR6fXdMxnK3nNJYu7dbADjEl/Q2xIDZvv7d9OOtmL5mHE14+Jhf
    Vt0aLvWMIvCuekBYf6VpFPQV0hSVsvrjR6Y5R3dyXyjuCCtmpITS9Bl23bjOLqxi/VqHb1
    Lc9v0VCJECOKRNJNnFhLyBGqW0apQGZFlchzhnEMpeZCQNViVFNRrb8sxrjbveqJQRGqS1
    gaInCFAjfhP3bLQ/AU0pztR4CU+9A640g+Wb10aGMktQ2pK+PEqGjPHoIiMtkWbcOy8msr
    wkBYRi6T1d4cUoA0Vut3MUXsnSY6L6yNYtCuXoUg==
/mcsync/manifest/linked-i4sb7gxh/blob/dabd8b4e96dbf16df17f070acb16dd7a: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpg3muotdR5gMKpyWi0MesmgvEXiDVxtw7pKOfdFM3lUJ
    gEpXgQrxxvbSMQXnU0rgO5SgFN4XWuzLDS+Q2P1wICxMGcMt2VyMo2jGLsWA+E2dyhyqrA
    IjcBxGKbzYEvb7J0rEL0IBiYlzkIebNdSLc1id2npjLflZcprKjxrrA7PCk9
/mcsync/manifest/linked-i4sb7gxh/blob/df3576a012bd6f03f86a1d5afa663c24: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoB0g0oqppcioM7xe0oIP1yF80bKneShxsV7K0Syu1S/H
    yv80dmq2816GKndwRGXhg/PdBjzrH72xOcOXyJCeNpUXBILKWs4HJcdvjF0efu/aS3Lfnr
    +xn/sYsgfWhOCcII1czOvr8XVvZYi3eV0dysBVCSKn64Ftd74JXFFQPQrDCuDN3vFd8fm7
    0XqKZkpfhohtPi990O5bP4uW2JQXxgmDcAwFtrSG4ULLJYdTqF5eXmAhY8gmH3l+hbP/gF
    R3MEr5cTWMC9APpi63bRGvBalsIkOCstMr/uCAFLCwSXtd4GSbb5FyROqQsmpkTOTKSGyg
    WGPWW0wf0aAs1ZywHBB65cbmlUQ2UhakVqFPF1tj5e18i1kvZQJaZ6msf1LTH+wSfohABV
    Up/R6IpeXA==
/mcsync/manifest/linked-i4sb7gxh/blob/fe4eab837d2e12d1fd0ef5cc184d50c1: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpnG3ggVxA0JH0pDX+7BV0TzG250OVwKzpq6RIqD7qg55
    G+vj2JieVTdWsUhCQPnD6R9tPXs0BgW3ot0viZl5U3vsv6mfr8GMire/RdkaRYJHLfA++O
    slhwiRvrbrCPoFGCC0Ob7xQvXIFvotzg2w2QNUVM/iSOBlXpbJCFVDqeQ9oIbEk7X+1ERQ
    ncG4israMHcnVA1n9VJtM+wUV5ywr/reE8TlVLoBX32/sYgCM9nruFxi3TFxoNasUvpil9
    nIcmCCUP/2o3+YN1x6oEgQrX+OI4lL0P
/mcsync/manifest/linked-i4sb7gxh/d2934ac495a339458fe9c66806e46373: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoIgazd/akjFvIo96FD6Z632X1/RdbMJbEFOvrQEDn/TH
    uRt57VkMD5qF0hl1r32x/jJlDT7CbU2OR1RwNV7R40B7PpgWCjgjVcFYbMfzntCaifu5OJ
    MJs8MmGqw1jjlAKFocKMpH70LWQepo0HZhZHKvSjSdmA7GOWDvRIw4c6ctYPTtEmY5xdnV
    F3B90x
/mcsync/manifest/plain-5t4jmbog/78b9cfae68674b82c99d5eb97ed9faf9: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-5t4jmbog/blob/1f5ad9b299ff7d8d2b98598deb3dcc74: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrfhWg9UEa52Rg1nu4WLKAgC15H7qfPwwLBMu0yfKGsKr
    CJnskzU23kXU/9MKN3OCkMM7pDX/FwW8IHMZRgNbvOJsgrWujLhX8myAVbnNXmSJ1bGejk
    3IB9inO1zIHmvwY0H8tex/uZKWwqkAc0R73xuYCIObSA1QPgpaqe00MU7+bETHlxXu9tod
    BEonzQqTfM1jsALwtJaHzxWoBpL+OWPmuhWuMofhjKX0JufVPr3ewndgzd9PJI13Qe2au5
    Mei9dvqhjWi+HY4oNHnbB1X5LaRNmRrW1h0VJRIrWZky6k2TZyZcf9xsC0PLwHqxZEk7Ud
    /WPj6/yhW/HSk=
/mcsync/manifest/plain-5t4jmbog/blob/2c8d7b5d285282dfa19128b163c76132: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODobTlt9zhMUTPqTAgf2FqaGnDEWWx/N0t/jgbChjp7gMk
    HCgzRWiTlS+y0tyh0ZWlzpzyJal7ogv7QKTqk952CHWN72apcvaFStyWzVP4rt9dgjta4b
    bnxzu5iH6CE1iDckY/GBprgUJZ7RduHBqlh/sfibhuvJIQ3CI9P65vjdALNXqVlB8XwTNB
    2YRK79a2+P7At93s+QTMRV8+Q=
/mcsync/manifest/plain-5t4jmbog/blob/4ce5f55113e48d3c3db690fa7d272b45: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrvlXrCw/1Wik042y8K7jcI8Rwm++iOcd01VtN+GBRQRR
    3aGmgvr+ssJyhC7baBXDUy09I/z/9MOauBiKVLy6OmElaNAfSAcE013hmD0HjzuO2zlH6z
    kkJu0m0Ab/bajtgCHqFpY+ImKEZQGEmF11L+Y0kLoxKMdBP2ib8ImVHa9WDmTmDzWe31Dx
    h2g7g10YFnhpK3PRhnTVFOkpl8F+cyLfVnLScJdAiDP3I3QjkxUjbIptIoSyXOY9lONHdL
    wUNxF11yHbbEsNClbRQFIEa6kwJyPHfwmfd+AW0tBQkQlVrySGG8hF13qwW4JN8+BMmxVd
    XHTXxVXf40HEmSmVE7Uqtz1CAOo+VHmIJGUPg8rHITgSYGmhYHVzl3XaF/deSY8DzdeQHy
    sXT4FmrbpDLSqkbtSL5O3xpSsO6duyG4SYBwcfYVVo30lNETqO/m1/SU0P5WrFA=
/mcsync/manifest/plain-5t4jmbog/blob/6b0b758862bed1d3f7c34c821d41bffb: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODouc3HDljmao00bKkDLFLZJjDyOwbGtTBGgm9FfLw+luU
    +8+V7fBNDxH1b6ehtAiPszxxZES8trjyJMkYUwaXr8VjcHJ5UotRhdRBtbQqZ8MMCodS/g
    s8B64DmkJWexfoNuvu8ziNxL577iYnh9HBy/fFxWoH3aXsDS
/mcsync/manifest/plain-5t4jmbog/blob/7f7926409876340d88884a02e0b80845: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODosgTaExvMX8bOmvx/MnuY3X56584lKHbHEmvyxo/rhEX
    LNrOKS//fTXk25pVhy0NjY8qaeYnL/8KMpb+4Y5ygTVz6i8zVHYSt3j3PaIviOvHewN/Pf
    w93QIZ4TTegkJeM5gTEmot2REbw2CGs+4Y0ZyDgvTljYxnVue4z4/KRlDcJk3sqbnz5FdH
    NfKU6usIRpFm/eGd8pL8eUlPIH/UmQgzP0doLEBQ9QUBpWrV6sj42M8iJ3kipC0ljNQ++/
    N58NATmivSSFlA==
/mcsync/manifest/plain-5t4jmbog/blob/30c98d290045a11e0b0f467047c4abec: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoIin1APEQt4s5YLuu6iC3bWY2jU7BenXC2DZM57kvDfF
    zDReZgN0l2/swqoxkK+hzREqEzyWP3UptSEiu27CvCoFPUho8AVj+whBwZQNIwMZVFjXLF
    XGpMmeYX0AYIa/XQgx+yv5FM1IhHpVxv/p/wLYqYkRG3jXeWhZeGvfRPrCB3VCP2/TbwNf
    O0rUDy532wbMHmgf47bCUEGno=
/mcsync/manifest/plain-5t4jmbog/blob/45ad4452560dff5ad75628c4457d2400: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqu5dYh21+Q6djevs6zjQUcU8t1OiWUNDmfrw8yeao5tx
    rjuz300fRf5pjWcCRepOhn0yxN9dZ4JxHM9QLYL9tPYeEYyJo5A4Odp5nlWvhU3HaZ7zPo
    o2ISDBixNJ1uKmOWTWjmAIvPPN04FFlMS4k30VCN48d7v5kHUDU=
/mcsync/manifest/plain-5t4jmbog/blob/83ac75e39032024a65d124b4f50d7f5d: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqwtFBepMAmUjJ9pU14/Z9SVU5t3sdRB1Z67drBgo2l+s
    sc9/b9qJ12avdjBj5T8DOjouAtiYWHxRz4tIPDCcFvqr65nPAq+EnzaCA5CSHA6owDKx3W
    ULappcqD5FF3v/3zLoOxGO5C9LzE5lgsfCdme9x8xEzVk/Sf
/mcsync/manifest/plain-5t4jmbog/blob/407dde6239fd53e7d7d1974e23ace039: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoaBrcl7ryzisnPyxdB714ZHm2UVMBp8+Nj/YY8PwYDf1
    Vt+pDwxJkQFkS3KKX/5LBQ6j6tGFgMjJAxSC1mTojPU0mIFpsMAWPA9GekI4vWonJxihZT
    oYJNisoGFozXkbNNwqf3Ep3VG9Irr2Hkpe813J36ZHPRoyO7zNgB/t2ineGKmLtl5NfF8s
    mBFeRAFKeI97DCJaZXnmpbX6igxOU+inbikIt+IU0mZZFAhjRZFhDLQs4VUlB3lZFHVKA8
    pCSOV9NuELGbeZuC0yt9JpwDcLHE4y6UfMmPXsAg0ExCnosyThMYZ/R3p8KBYo2UiM8ryW
    Z+NB2Pei9zKCmVSCcE3w0/SSTg+CUGulPy6xtVFgKtbDAvHsd51N1x8KATsm3f4dCu9qxm
    IVF3JmdHVTEukIMU2iCL0z+mnYpbXZqPdRaVEqLVr1schmnpQAdLuEPV37al
/mcsync/manifest/plain-5t4jmbog/blob/d6b94b14a8c61ff86cd365b48a57e716: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpjhJWrRcRp3sifrm2vXI1qskBe1ed0jZ+7H7WOSfEnu3
    XD0MqgvUHn+ny+emTXCr1pi9Sl9BhgOfjoY+9Gc7WJZZ0+Uy0wxCfV6uwBTojv6llz8uRf
    7mA8bd9LpC8c95wlWK/Pe/rn+kkrQWfPYZjcwmoM8Gd7fVZFsAayDwV/maSn2Pp1Dm/zax
    r6aLv3jJVkZEghfwPyDoDbvf+6oS5HIvbUi5XXOLtrUwtJ1627eu74oC6DheQ97UtKAgE2
    cdpYLovHk0ZN6av7HCQSMYu6wS1UrItIAEfFwQr4N7N7G3ktVZA1+HBmQ65W6gNup0jeD+
    k02beUgbei3Vm0
/mcsync/manifest/plain-5t4jmbog/e966ccb4c2f871158c90efb3fbfaff2b: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/shop-by2fkhgc/04e71f634452b38324c71f4e954f95f7: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrw8j1B+YURAe7yYSaXeLCYJk/RZJVn0fyWUjUclFdR0E
    jQZa8EArNQ1n06B7jzxr3aAbZKdTW9QW5a7+lO5dJwvzPwAi4LofVAYIp5Rm4uBPwHj7A+
    hjvZ7XmQEzntl/brplqJv0EhKyFrHOW9rExd
/mcsync/manifest/shop-by2fkhgc/54a5068013f9bcef757f2976c011162d: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqgpDeoYErUWB8GfummeqchEzwdnaQWJGNm507dP30eg2
    9xsXZ3t0D93Srxcs3aolOTRRlHjVzrJNhjr/Rjnd7gkJ8AIndClmqF1fj8CKk2YE5vN6JV
    9Em83i3IlW/d2zg3URXBPlfHgXH2cJBMpup+Md357XZzleVtZ/axc0xaRBiBmI8KwoY4OE
    P8Xw==
/mcsync/manifest/shop-by2fkhgc/14724ac7aa97c2ea489d17cf0b76df70: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqDR/mMb+m8ZlNcw6A4fGbXhP0gwocdmekBtQtjh5JiXx
    Qz0aiLLxIgQA8s+A+7ohFxago+1Hps34VttKvf49YXZpy6lOXECC+/VoI8aJePZiw6ZT/G
    O1oZCfs+GOaZC8coLcnVT9DD6t5xUg5lrnEj
/mcsync/manifest/shop-by2fkhgc/be5c0eafc7228a08934b57ab40d87fac: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpbu19veATd9GONLkwCqwLfm2OMUo2nm5gdXu9w+GLd56
    5tbR6CludmLqkiGaxulLksnf8VkfIo7MpVbzgcqakwrItl3AKO7yulqQh6wA2AVouBk7rW
    aKs3dW5o41LEQCfQvevqAqCbACORdgorN7lejjheYq8ofdfFudyxi7WEj70uYWTNAYGhVo
    ksBQ==
/mcsync/manifest/shop-by2fkhgc/blob/2ca381055a013d3eb5998d6b90b64a82: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrq8BDxurYcrqsIzf2fm0XaDRAhg02SeCtpf6nbexOnyu
    2ThsIdVlorwxHsWezuZU5tHh4t6Klv40hR39+NLwJI3C7h5VyVF5xaELyN/yyrknYkpTWH
    9t6kiAzufrVtCQpiXozlXRWlnh0K9Vy1PapuOm0tKjQgvnVsrMgkRAR7n19qkEkIQHRCrh
    Cj6PWqNJ3gHz0jVuRCFYRRFo1QPr8uVB9w14MWPGs/HbHMAHeM+h8K+YR0+veowp8c4va5
    9m1a1hCekzj2F0hvIkv4D/eJIxlbl72s9oKXfy7NnFrcEETkmsuBb6OOAF1DJFFJsd52jD
    WNPyzvH4UwYro1Vzwt
/mcsync/manifest/shop-by2fkhgc/blob/9f271931efcc475a8a5742583cb0c9a5: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpIFheVkWEtE96a3e1TkTt9hh/81otM8hyA/7SlyTiw+v
    a+y/N1m2wTrXBGUQg0Vd8ZRnW6vdkSfrHPD78aUvh9zVBlrhWAhVkXmwFSvR9N3RMCUnUN
    tNfAl7lMunD01iYX2lZdX2MUwPnc6OwRW9D5FVpTw4n6rovs93vkxHzaH7UQIHEWIdGC2n
    lYcDtjjI1TBAD1rB/XIpgiYiI0HlXCnwc+YDu+1WeR2pim5lHgwL8Tzkz+eNM+6+YWPGi/
    kMGvAmNzsd0/QpqNKrxteRiOUtrvbcw7/ysXAo5AjphUpef63xgvlUKWCBrJnGa+rIwMom
    18cxRetq1YSQhHBJkUhnCpgekeItGZ5Q8g8Ro+Q8t6FZWdNhxDjCnagzikDTRq9vHzcBk9
    /3M/x/OU+4EvfR0qHqWl2XKna8MZuNuKVQqbplh2v8IvddvRy5QhenEbTUCc2/7VQYr0z1
    f4S4fz+naPhyLcl6jdqhVwTBvSWoEpqgyh7Pdyy5tT
/mcsync/manifest/shop-by2fkhgc/blob/025d3242df4c6fe4f3017eb7d86892bf: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODq5HzdkBMuJj2HM0umpM8hO/nxTduhpQ+csQdf0oE0P8q
    2voZj0D4FOheVGAYljyrbIM0w0pLv+yH3gaJtYretUJUQK2upgRbm1WzzvlVS2A/UJQgdR
    021kO2ryGKMLrrtf0U2vM3nE/3bk64bLa5tMHrVJybJ5iluytqIgPbroUH2LuKnZCmn0UK
    Kt/WUieGHLKdnOOqfroTLYiKZqt5xR7/2AZ2kLRmpQnlfCMt3kgzhdcKINUO4L5gpILseb
    7tT6KTwD0QGh
/mcsync/manifest/shop-by2fkhgc/blob/58bb0ba246e8d450a3dbcab25928c5d3: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODq00GZkxmLOxH1RNGK8ME0kxUfhNXY5EC2BSTm0KxugRQ
    j+GE1ML0pYP35EQKkCX0lPqeQiNi5sQaJw+6tBOPQ1toIJu94N0GYzpk5YOFhEhOGYhy5G
    Xg4hUoZhB+vCuSR5lSPVzprtQFNRj+UV2luHrqw8qVQpKTgkQ7H/ornnE0cgN1bb7HKV6G
    vDTmGf8srGdpbAYe8X
/mcsync/manifest/shop-by2fkhgc/blob/635f6d82258fea9a97d8ddce7d6f3c9a: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODprMGCvGqAaVOie0cAWLcLbAw4SYeMNetGW2/ey1FoHS9
    ymWxCMnkVv14rSB+ErAvjMYX5WZjQcN+GfgbnEt6CH1B+SBsnjm6AxCCTSaUv0mT1kuCs/
    rSwk3+cy61DwAkqRuTdk8Nuw06YUHRJSWHnpff51ewodxRn0k2tJ9YCEZrzFkCwWrR1hvD
    OCWEkqk+bBDvRGresLNSLA
/mcsync/manifest/shop-by2fkhgc/blob/876d3163dcdfff79836393f3758e2dbc: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODp4XEgcNL9GF4ZYgSYF1K1NX2hSmpTPh7SZGuSs+vQ8pU
    xe6NwEcABq1Scc5mJINd7MUnnLSbvmNmw7fGCIrAHxGizqQ4vg1nuEC0yzNEMaJuPMTDP3
    /rw7Zzape+JOnUwba2SoPBSZgsQkCSnB+oK4qhynIsN0qgXtm9wZmzetZxnVdARP5q3aJV
    +OYeqYoBa3qdOyn9vL
/mcsync/manifest/shop-by2fkhgc/blob/2506ee10ad5a1e36e458e6869fba29a3: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODp2G8MPONHnNvBIwH8K1THSqUY8HbGBKtuPfJTGK9zhIJ
    d7LhTqCsf1PDH1jgRMWlQEIvD0Or0mnVHCP3TdM6sQRFUiCHG+u4eIeAGYJninRjMs6NOU
    E1UhaRno8TySeCxpZax1FLY2UFlhFpjm3Z9i9nodOYdLld+DOJ6VjGTMGsxtrtEOpwkUGQ
    4YWEPCIcVV2AGZKQk8Py7x2x9Emf/Sl4UxN30=
/mcsync/manifest/shop-by2fkhgc/blob/4693cece7262d227a25da52c87b64380: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoifl2BWXm3on7UdC4rCDnTbCDg4jZ2qe+cMWE04CnorM
    lNxnfHYwfw4+ZMJjzCpHmHVnEq1bkgW+Gq47k8IaFIgiB6tEk7jI1+4y/ta0+dDwFD9T5p
    L/QgQeC6OdQmi39CJlE1gYLlfH2qbPOzVYKVWApPy0/dzwoFtHVWu7k6a5okUu7hJkaxNs
    az0ULEpqEeSq/N5cg7OKz0oIuc/CggVnzgq8YfMz1y/D4xRzsIkIZGELnOd0+xVjjtr9AQ
    LZUnnPk/8Lm4ZwCmi68k0s12E07RcmIHP9b9phXlJwncMIjhXEDztkMoGPAbJ76K25lxAW
    1C8cOa4sykpvMHRj4=
/mcsync/manifest/shop-by2fkhgc/blob/12912bac1f6da3f23509e2d086d9f8fb: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpfysljayJJpycEQ16NC3DNijzOrrRyPc2eskdLzHMi2Y
    rQM26W8m79qQT9DqF/tc1pHmGv+2P9wXcMhL4p7mrYbUjVunR1PL2CVRD0pFmz3C6MmB/4
    uzIRS3bfyA1qkEfrjzi3SNAqkZtOkd2+fAlJ4y+MGa9TgR1LvGx049jNd+6ES6n26HjSbG
    MK59MheHlfdh/G8tvz0zzl8EoZojc5lqxm9YHnplkWDb+W/M5IrR0bhzRc+rYAGZaFuyUu
    ONO9cJ1aU9RANinVJorZuI7JZCHcQw+/RpUH70D5BB+XSi6eSyin//S0I7OWURpLSfco2A
    FXKxzohSWybPneN3MuQokDj3czzWp1yHx9vTRBLE5Rg6oBd9RmsyxkPwjVj2TKxglVGKZN
    PK7C+zb6JgzbgFEgXdSChFI3MtNMALCd7WRzRlXeyOb6qSxBwD+CxsqFpUa1Ww1QwVfmIJ
    fy3ZHTdYEG7cDPBmlj05dJcfu4OfYUK0+PSupKvBl4
/mcsync/manifest/shop-by2fkhgc/blob/7380381135456b71e25aab84369d7b00: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODobaPw0i97O8jW5K5g90HS4fNs+YhqM9na9Gw89yv9hvO
    9mrMXUkjOTaO3O/hNffZr803NuerbFqs5E/MGT/2N5R6+KlnvJNrDeaS+/PR9KWpWEY+7/
    YADqcOoKxex0dhvxGdpUHhuKHt533TD8/3opsSc0NIjceKBCz8fA5qhEOlnMTgl/v84big
    NhOSEeiK3q7ah7zTfZnGkBpu1nimF245ftTDk=
/mcsync/manifest/shop-by2fkhgc/blob/ae4892a311793ca152f9d61dc48bf150: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpd01f2H3sOQ9XCu4awiTrkClOlml51lBThun3gA3b4wK
    SRCYLgFNAgNleNk8mNw9OAa+pZOqe48NKNu8tVqAy5E1RYrfiX+dhjcySvUv+eESX/STJr
    I03cTlkMtOsMjsC3TbiCUwVzNwZIiyq090JLaCcg0orfoKlQdEdAKI0Iw/afFN37EdOj4u
    rDlLCEer2qyMgeUSZxQ2nQ
/mcsync/manifest/suite-pjryfkin/68254525e7802efe41fd1c8d24b91a44: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODp/pH4KCtnqFOiaJSAZutwNC63jZUumdjjMnbu4jXJFvk
    yUT1VWcJxXE4gVpTrAxy9v7eNZXlWlDdbr8knLT+Qr+X/0ZSCI7Ade5M+NIC2zj/fLDIG/
    dGQZsenMA7X/qLm+Va4mnTgI88bptHBEHqR7APJv5Xf8+r0T3OMrEA==
/mcsync/manifest/suite-pjryfkin/b1c0e02d1d2b54489fbec8bca4e46737: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoSMzYrFIk93bKmICxFTuNRbGhZKg+oIBhqQr2FfsKUYO
    BgqIUSSW88+EbCf3roBTh0a9K3bxNMal/KFlk/4UgaqTb2Yg5R658XGjcLllvGwwuDwgUG
    U+NkCme5oKkYBM6K4/F7h9f7R8kvBNHEzTohhhL0W+c8PBW+x/OJDg==
/mcsync/manifest/suite-pjryfkin/blob/0dfd2c0cc87f492e9b881cece55ae22c: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODouak5LB6X5Agrhzl8qO/+WfDGfRR+pB6nhWyoaWnOq2/
    OBBO/Ey8DniJ1f5U2WJpu5z00241RrqhRTuEUizuYv2WQ2yBUgMokAYEs+EP9mU06yWn6V
    2NJI8Kb5Wsp6OgGaupACXgHLJr4+L4uOQvkz31ubeYEE1eC1OY04BTir6kS3KqXLra8Ny0
    H4rsdoz49cfVpDiA1jMlqXoPaeB41AypiWk2H3pLf3t5BWpqlALmfxmYpYIctn7/HP87TK
    MqYYdD6gf9AfL2Q2iAeT9Wul0eLNPgI9uY7UbluH5HSrRyETKv8YqNhI6mHWnAOhlkMiBH
    DWtZRkL4lnyt2pONw6z7UD54zosrQQUOP6mxL/uWgCAnRp2GSyIccCW8VfmRubYF3T+ajN
    WgnHHC35f0rNYjoDoYregbNaB5q6iY4Oh1B6mXxVojyc0E1+gOk=
/mcsync/manifest/suite-pjryfkin/blob/2e60f3c2067e0f40e85f9a50a7beed00: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrgt1MX/NOUmGGaKLeJ1S8/fkX4+gM4fNsB0DWG7zMWei
    sZJgPZXUC2Tll7FLIbdnc9awCzKgHATzgTKIaF9XhEGrAnIcRNyAh6RGn1LEcBOHruUwzW
    kksDhEmmEHDuBYabv+26WFn+e27pcsIcZH5ab9cJtyPnt3GpX9hqkJ4e/4jiGj9u/CHKlz
    +g6zVyKl6/mJpvvIPJKtgPnx0IQcEevIJVYkmHppa+VWx5aVOv828Q/LSXLDZKfl76TrcI
    ZQa3Rv3gfZrdhE2sT2oi/g5c+4XRhGPAikPyoacd7SN4H0JqGmC9mrn+CsupSQ7OajhrZw
    cu5he0sJWGqdhwokHavsrfrhYoS2znm7XpbYQk30FRG5IqRxc25Yj/zREcRVxCIrWILqhT
    hpCYFaRfdVJhYKR5SkrszUgZ6xx0ceht46ZiEI63c8YMhlnvglOjjdyYANsRLS8ES+8yJF
    eqGpLrf5iojK9ixXwG7CYL7nNekn36xiQ/obkvwEB4u3MA5eOCKeS8P/VjRfVsI4oreRS+
    mH9IzF6853LQaKqOizcw2TueWvsqKInQMXEKHHOov7KyNqT0sQ==
/mcsync/manifest/suite-pjryfkin/blob/2fda65f48837584eb11b6a520b1f5eb3: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoaHWYhtjO7E3FN36wAfvn7hhex5GAP/U5rwPeuSKxrS4
    x9gfjxYKChXU2wUW3wOs/Jm78RUTkdcGp+y/r4hqeuFigvDwxJ3Qmbfgg3gHyiQZ7GnLcv
    XQWjcG69zzTw17fml2XzUTiOMM3NS7tboeS8G+oILPbalqhhR9gX/3pdVkIKBYYD0ruPQb
    Dy8kI4LNwCf2pxGsstVrhQ9yJouhNMohC17EgZq6wrSf44acIY6sc2DgnkgR5UqakIpywN
    ZcvM9lm/5sZOEAe1BgWeQ78sZZmXKy/gZeLhdYpbadaNKqh13L0kAttmkMd8RtbS22z/Nz
    VBFe3pD/8YCkDOzmGvVDBiS59QDmMr8xnXYa/kgFhTkDxdQLXkPA6VGmVok+4rNjOXgY8L
    a6RPoJyXoxWDrUrhxCnpqy73wWv7H/krOi/BXHQUbrQAd1uq0p7rdSEIQzc9587Oi7p3Mv
    fv1xnbe4effpyenuiJLHrEjvtad4J0hFTkTLeiKK1HNogkAF48OuvHGJFeOfKM8TatlJz1
    2hOOX+2XIqsSNVb/kKnU8mVN1s5na5Dia6CWb0W2V82FwpD/3EZ8kCzCVZwjZU8Soy4nx4
    kS9LNoo2eDS/Sc0Su3BrzGFUSJ7HbC+fvh103D/JnnQwkzRr8JER2fumDzeMBhpnm5YmyY
    SyITy4Syv3KzMEh2X5e0PrRzbWlt52YG466SYfEG1+6bx0kPe/xsy20DebixB7INxBNhMP
    bnnC6UpKrP3gVWTsgW/9ruvrxpyI9r9Q==
/mcsync/manifest/suite-pjryfkin/blob/8fcead83f981ac482b353a5c01b1bc66: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrDh2lO1VZ5QhA3CWVcu9mAOEKvobY/VLEv0y8gvRqskS
    ajxskB7/y7bewOVXdtxiG++gbGko89IsX0tEr0QT88jJniL51ca4vqBqth3L8wbrw6mORj
    PcU8KhSr91cQ2ZDsGvZEF07LdUuCxzD/wzWJQWWObvbvxF4Tdl3pDLsCOF5RE/zdnkhXsV
    Vd
/mcsync/manifest/suite-pjryfkin/blob/23d3c2cecb3a85b161723dadcb9fb44d: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpPxE+tGBDV1e2Nom4fq85gTjbxMuYhDzVTlPmOw8K3n2
    QBZwuHPjxDK3z7JGkLSxb8l71MLcdTOPCk5bHJAEUZKsZNX7Xq03a2dFj196EyyFKZQ7Z5
    UeE74K8hHXtaefHjSMUmc3HLDiAN4Dx9+YTOauPxeemic4FtRZKVMnzoqBDyzsGW5mXGgK
    6numd67auKdytltXfGISakvkCF1tZD2e1Hqr2/lmmqseTEwFtE2xUkThUoL9Yh3cx9T1rW
    nmIEp6PyHZmTdalorgrUSnRhzI8=
/mcsync/manifest/suite-pjryfkin/blob/71c679dc2e72e9b18dcca15980d4d85e: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODoJ8XepXUBDl/Ub977N3LqLTPyqGLyrGqbyDKoXPuhaHw
    2Ned9PEl3hzBNvYudoEAGNASxAYy3QzsYRe+IYujmhKCrlZtbk89eP2Iel7l4xcary6US8
    fiPEpwxOIq8u+ALx3LbOf0D/T3QDHfxGCjIktml12HxqaubI8O9A9YHaFPbVzQnLr1Xhzs
    Smn+YqTiLXfSuk53ZV3NiS2yT0QZShoPAydVbRBShFpaedq3+NGNOC5kMuh5vXEhgef327
    1UqyeGyUGlMHKIz8Pzi9/GQ+hhvMk+a/Meoon1j98JPC8WNWwXLslCRdvYVSrP8xjJ6p0H
    /iUZpgs+UFJW69kemsb0z2FLcOqgNoAve7nVMgCcZ5m/eLCtXPqwYBbTMMsVTf8SvSCeud
    yTi4uE46dzlQlmU2JTv64EFvf+IkiPdwT8uXxKVXutT3clADw4mmdsbOEWw9ZsKJmtYcCY
    RtiuvJJMpSoVw59iH+c5gvT32mWSTBO2GszmQx5D/j0Jw+Ngpt7AlCgVtKiA6T2Oxvov/J
    Q6miK27gCxctsz/vFEgtrYV3B0f1key1
/mcsync/manifest/suite-pjryfkin/blob/119afe8324874467d5343a923383dea1: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODr3jWWLGzqVxnTQ9+95TrXJLV8U+Bx3hxaus/iI5CxnVW
    Hy34mc62e3aClP6fOQXBwUQOKEi71CdUMTiihaze499UVxs8jlFTKFP5z1ICfh4PkOYfvQ
    sNn/fjMDv9V7Q1yZnFRPyNgXX7uVe2koA51cU2UAY2sxb4sa0MRAEIuqiHC53emH2+XmKw
    c1+kqIzYvHS6Q=
/mcsync/manifest/suite-pjryfkin/blob/0228eb696ccddb86058a94727dd00ab4: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODq3MjjbvYBPZ+cW3GnUoRhhbiYbByl8s+/EuNIucoaKeH
    H+2ExnakPBdpVKjQNii6rSTU1oVlv4pF8rZ5i79fRdckBy2jlpBAvEZA6ymn1Ia35qjCdL
    ol1h1DQ/tcbNkhlLngSyX89dtpdcqZRkf+phSJHZZJo2xMs4EAJDux1y9LfWUTfTnzvkJM
    GlNc19R+2Xe0rS12fy8HqZqVf8UImgC59uxLUsD4TZn6RpsSzkA4g7hbsXL0LHN8Jblpod
    e4v7b9bmgWnRM/satXIVULCb1Vd19mC1Kfu5ItXHKoXneZXgAC8n9up+TWq7zfqZ6hWiz6
    CNSsFae33kCKcGoEshsjMSqzHHyiH+gt0S6OHuCWmgBlLQ8T3mw/zbC3XW8cpgs159iI+U
    moX7ZqJwn29i3APUR0IEYnCW5iDZsDmsyC+k0yr3yjZfzu9xJw557JN9ZYk6esZdkWgZUs
    TpocJPetQT4MjA0GogbhqHwIG7fZxc1jzrZVJ9p9ZQRkqx/Aky5z4rCPBuDlGU/HMJljxM
    UJe9YaTMhV/JuE+ynaCbrDVzYhpk+eZ/izQ=
/mcsync/manifest/suite-pjryfkin/blob/01296bca6f8383da20e9a40707d0f7b0: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrjCwT/sOBy5EvaguzLxZALS/zQxmupjnQfduJeoPLvCo
    C57v0DVLJlvGNNG/gjkRzvCTqc4MUdQN6nn4+SNSuU/CHCcUm1t743wJyblfD6r2wN0lag
    tg==
/mcsync/manifest/suite-pjryfkin/blob/9295abf51a68fe04357a218733ba7fdc: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrDLDKUB99rJufOd/t58C9eU2Y5Wbr/AE3jqlVR+FEwAH
    Vd8vx5hCVA3nWo6EdREA7oeiBaBMMIACuh4QYvQbyQ9PeCqXG3a3UQIPUIJtU9z85Ojpzh
    3IeqR2xdfd18RlR0J40n3mAcK1M9UQoIdT7/EXomM9LKauh+MyRhzIYiH7cdI6P8AjOgOI
    tBZD+UgX5leLLQfX9VzNVEYDcrwjKkg5veew0DoanTmOXOcabrsbrclOw/x66YwoxmBXhf
    5MCpfPe/vuM8BWxn1b///FrtefBwF5ZCOlXMinDKHgjKMRjP6cRj0L7mWqhy2brbDoLXVd
    Iv6vHY4naWB5JDgMbGO8rUuHxka3KKiWsv2CNPwRmGAk8oEdB6ccbWFR467qU+uOvcEcOX
    n8AN+o/FAVXmh1HlcS00pS9hDVZe0zTHfjgNdPx8R1DmZQ6pZMyQltjmTvAPOCcVHcihO6
    K0bFQ1zdGQ98U5GoGztpUa917FjMzUveS6ZOY2uiamoIqPYybiUEzqGCPcXD6BQntbEu08
    4Gw3w9JPx/9FWAvFTPBwqL1nBGPMYFsHZfvC23yyQklPs7i+Jue07OwfNlLqzgWo/P7nyM
    WFgjsG4Sp+/9oomc/KvqT725dQtC1URNGQ1/wE4R8GF2X1s5wuf4rDYOBkgRaZwTid5dwA
    oQACdW00BlhX6w2dKmumXBMSa/P1HRngDwHXkyG1GnDdwd9vSxnpuT5i/iC6etGlsgctRF
    z73gPbA0TesO5e2yGM0LOwp1V7e7ewsA==
/mcsync/manifest/suite-pjryfkin/blob/9892e2c86830c1e6b2b3f4669f368269: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpaVzX2a9bzVv08OtsGZjCuCsSvs+hgH3p+8rF6ezbCGT
    KtvG1fjJlbcty357V8fodpSqy71AexM0HDtdUQMoV185ZtpmXbpVHBykyuaaO+D4NgwKHR
    suY6zTXRjIhuhkqoGKnI9BJijK+VAdla6E0rLrYMgX3vHEeNcAO+JRuiOu2OY1LUZUqSYV
    V89GBvIbnLIhbeUj2RhjKUx7a4J0RyW5mTlYHEFsYdJqoaWq8WfiNGdpIu5BMCuowZ7Dvt
    +KZuXBtaeaSiNXfuiItFpIJ3AUwfomGEj2JL3tEO5X16RwIBrqYl2j79cEI7eO2HchvbMG
    mgtSGU1E325H0HSPLyNjOdfqi76cXSKr+DtgWAwUd2rAP1otZWOgFgdf6m+gFHaNsNArzy
    xt60hacjn9WChqbIrby+JUg0hkIiZR4OMI23LDCGrk7Sn6KBHzn9fdz+Qpj1SCcldyAedM
    qAaqrszoer+me0RuLFlfjptDzRXqIMINEu4bCxQ43eJ/NsPH/BVSwqFqjUrRRbdMGNRR43
    XU+V871ljF6Yq/LMjoc78DPCQi+AtXLrPAhsk0ahKDNlBYi2hFqnw5GLl+nPp90F9et8
/mcsync/manifest/suite-pjryfkin/blob/c2da85b110f441d0862e6d47056ab139: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpLjO3mp0l0a6lbW4bBaPL1yaKerLe610pVsbPcL3X5BL
    aXUDwBYQCYOsbxRatTPSxO+faH9LXnq+2BSC7YUGZyqZbKru/A83eL3q7gKH7XHjXe3zYN
    OGuSgJhWPlIgZRy9e5uenXwpqpdaa8CXEcxeywoKtOaHLorvkbL571OnlHEEhpSYQiH1Y4
    6ijwVo0TGjxdu+rh0x0n1bDNqhaMROLGfklBgSev8mPhmV34B+dsj5Pk+IiizrHyqTGbSl
    9Mq+TfQ4tb0U09zdLpyUA4NRok1+cEnxzIEo6JMqk6k7E7aJB9B0dYDFieqoSOwJ38u3Bx
    IVQg==
/mcsync/manifest/suite-pjryfkin/blob/fc67e00d641816e889e98cd038f35e52: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODrV7mujMXhvfznZHBz0dR92RcgpmhhXLG3Yfr1jCnAZ0k
    lF2b35yFIoOJlTX9lWNRAkRZtpM2RWOWrzkZRzuG0xER3smpR50tIHhDjawxoBwmnbs8C1
    7iKVLLt2+ka6/hHuGRmXo89Rbm2Mxxot28XFWm6EiwUvvBfqveAKHpZ+A0oTWHK9T05L+D
    R4Mb661T4JasVnYJaWF8CWmNaVzzgWYrcaDa+EN4gXu/MNcs5VYW1JS3jINR6ttontwmgx
    pHphyc2ysSs4oSaZ2KF8eLd+PG/McKi+IBSvyp2Z6E8+ICYfeJGpf5SEPINsqtw3G5tpMN
    DCJYM=
/mcsync/manifest/suite-pjryfkin/blob/fd811ab7d4a0a9033f115a65a1560e83: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpfP7S/EB+uz4I9aaZLBl+0Oudg0/llULGsLDYf3vAk8N
    ad1wl08x/7JUVYU6Zf+GtpGDySC4Jrlifllx3HCInoHdo3VyUMrGlcNwH19E/fMb0zF//2
    QMv4ghIoKMOcbgGxk0v+tIUU8xVUrd271CgwrPuNzxjPvdDHFsdlausPGn7cdL8vQGyeLQ
    ==
/mcsync/manifest/suite-pjryfkin/fd011f64d37e42201d5a958a1ab67830: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqtHq3dJGlKfeQGz+NrLGlBizs/NjN6jYptmYep8dVkd7
    gBfRQzqEjnMmCd1tSg+lbUre0wX1aRavwomrN+7uNfbciOuWG43nsRSx5NHFgeIt46XJX4
    oTUiaI9YXMUkLP9YaSvWwKIn/24OvihJUNeyQvYL6kug58/aPJYaQA==
/mcsync/member/4711: '"4711"'
/mcsync/member/linked-i4sb7gxh: '"linked-i4sb7gxh"'
/mcsync/member/plain-2kngcyyv: '"plain-5t4jmbog"'
/mcsync/member/plain-5t4jmbog: '"plain-5t4jmbog"'
/mcsync/member/shop-by2fkhgc: '"shop-by2fkhgc"'
/mcsync/member/shop-xvfddcob: '"shop-by2fkhgc"'
/mcsync/member/suite-ntxvvedt: '"suite-pjryfkin"'
/mcsync/member/suite-pjryfkin: '"suite-pjryfkin"'
/mcsync/name/linked: '"linked-i4sb7gxh"'
/mcsync/name/plain: '"plain-5t4jmbog"'
/mcsync/name/shop: '"shop-by2fkhgc"'
/mcsync/name/suite: '"suite-pjryfkin"'
/mcsync/observe/4711/request: "true"
/mcsync/observe/linked-i4sb7gxh/request: "true"
/mcsync/observe/plain-5t4jmbog/request: "true"
/mcsync/observe/shop-by2fkhgc/request: "true"
/mcsync/observe/suite-pjryfkin/request: "true"
/mcsync/output/linked-i4sb7gxh/giver/c1: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpkL9HSfBh4UW2p+zpSH8pqF9GI2wkNd3zUoqwSQPUoFD
    HFBsCyJMrpOVFInPRShPFpVuuMzxIYfHmJ2i/KXxeB/iDFKFciXanP0d4dme1V4aevRBB4
    7xyiMHWaNtEHRp6NhgyK0h510MHkHDikUVkGK/tvZUHANiF6/2g9JrdNftfiXvbqYfdQwW
    3QiJYh2RSiHqrE0ogY/MM9qiO5dH4KkwuF0ls2msL6
/mcsync/plan/linked-i4sb7gxh/giver/c1/: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODr2m6p/4FF+3wvNx6RiDbg5wu8qeIBhkavBQKOG9rf20T
    zMcNUk+wgdgnoEh1l1TB0vTRg4AiyesKbmlPxa5I7STwJ6hadqZqo0WfJ2Q5MpOcmysO1W
    Ylf9kBPaB+YEOFChSrDJB1wfv7n0jBOqExPq1PtT8tKa7M7pZh051Aw7HDQhSjFi8f/X3q
    MgBIS/jZkEgAl0uzfgkghQKJSWZMAkJD9wPTJTg7b7XvWBcNO1AT3SHAmjSulPSDgUTzqS
    r2A1Q+LKY7GlDlgP6skYKs0YA44HKlnTfK2dyDAMb4bGOzLBxMyp5X4Ov2hgnDRwnEuFkn
    BgBOYkT3ROd4Z+hroyUGWy8Fg=
/mcsync/plan/linked-i4sb7gxh/giver/c1/001798770869112412: '{"Number":1798770869112412,"Plan":"deploy","Branch":"hidden:mO_-Wlcn8d-efRQ7I4MOLVLbKt2a7ZX3QLWx1HqWVzk1ik0KgVYnG2RWITZQsihavCvBkaKUQsU","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:29.118968388Z","Ended":"2027-01-01T02:34:29.129119099Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-i4sb7gxh/taker/c1/: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODqQGegJZC7sGcRSHJDthwHSpR0nTZCz9t7VEHY8UF6gy/
    7LUTnI0kozHZbh3yeC3ewalniSa8f1BkxZd7xvgiIitM+2++1K8hfbr9ipam8b/RimnmIR
    ouiCs7p7OKFJxH9qoGIJLdd82AAanm48z+KIgjY8nizN0oo3tQ29lRVrVLsGUedF7ru/rw
    S4UNgbEhdwzpyqplD7CICklr4u5Ts51Fnww9eXp4jnoNZU+FDn0IvpG7X/a2kDarYFRpui
    YF5EnHaN9OJ0kxwQsSs2usXCE6tjeODk07MfJZESeAKq14/tVmjoXu4z6gKbyNLYNqePdl
    oqVo4G37/FM0xCo5vm/5+OmXB6Yi7NIf5tnXqN2a9Dl9buio27UTuaaO437SK3af7g/UDQ
    W0dh/HMXfxWJIoNGXA9qzr40O2cqD1TWPgLzYLVfLM60un4WbjdZz8gEUiWcI2SkrC/XRo
    IC5z/9PtQQRwCiOk0eeolc5KulArAn99HBV9xtHbkGWS4QFwW1ZTv0CiUgyh9orqSwbSKV
    2wLva1bxrYaaHPI7zqk0qOO8ykETMRsOtMzf2RM1th36bybI93DtsSwjNSm2VxjH6YXYfy
    0dd8E/+qry/5ghVFjJNaag45/PYvkDRQ9NKPohywONnZCfqWGSlQCwyobz4JyQtDJJhVM=
/mcsync/plan/linked-i4sb7gxh/taker/c1/001798770869875783: '{"Number":1798770869875783,"Plan":"deploy","Branch":"hidden:YwT2_uww1uEbHCbpfL8x7pvjXIs6toKaLb7zlsgXniomcNcIwc4GR5cDhd-_emZPwMB84jZ_jvo","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:29.879642584Z","Ended":"2027-01-01T02:34:29.887300578Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-i4sb7gxh/taker/c1/001798770870010540: '{"Number":1798770870010540,"Plan":"deploy","Branch":"hidden:uyRrrdixvZ2vtsMIo1DjmzLSQzeHMlFTNv16LIQ6aOCoqOVVWt7beEcl3wzcxbTocbFlpo-UC0U","Occasion":"upgrade","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:30.018789066Z","Ended":"2027-01-01T02:34:30.030631026Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-5t4jmbog/plain/c1/: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODr959q8ogyIco/9siUwNZAaeUvYIvt2+7deC2y0vNZhjY
    a42gwBJSSnSOKfBd0ooB37n/x+0/Z1SF5c7H/JPYJubZF/4bvGnQ7av3OxgUTFtpvBWh7P
    z+tBCVv/W0yVc5nbuO+/A+YKcn0qzZhNMkWM7xsl7Rrya8+C0HXYCZsT987d7E6NXPosIo
    /Vvg0hta/cSHOar7PGl3rPEuT/ag6ro94Fk5WXBEAO13fOKN28nmxfhDEZ0G3+tIX+ehR9
    Pflr4vR1skVZNB1MalMjCwUDhbLRvyry/yZclBDKYE9d1yG/LsRX/YTmXcFS9dnlfWPCEN
    pbteVet+MzdQG4hwiuIC//iw==
/mcsync/plan/plain-5t4jmbog/plain/c1/001798770868192553: '{"Number":1798770868192553,"Plan":"deploy","Branch":"hidden:DeWZtNbZ75VTPeOLyKKt3mSxEttHMpu_kx1SX6fijwj993lB0k3pPdArL4xABpx0IoWRaidSPx4","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.198296616Z","Ended":"2027-01-01T02:34:28.207420687Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-5t4jmbog/plain/c1/001798770868248084: '{"Number":1798770868248084,"Plan":"deploy","Branch":"hidden:nvx90hRa3HsEv4el4OeuB9UQR4fWeCrUSrv2QQAOFsm00_Kz3-ZWPWUxUFZWyMCwaSNc8z7v4pI","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.254062224Z","Ended":"2027-01-01T02:34:28.262608384Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-by2fkhgc/shop/c1/: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpSFTXWG/8NGD6J4Mo41hE0zA5qD44hCiif8JDdDlWZej
    7rGDi7FlSmbWyLNoObz38wHeBX0a9bmYsEHvLCEVqjEutmtPvbb6t5xaC/sB4pgCKmRq+R
    tn9cPkkfYdxGXpHzJA+1c4i+yQ3gyrmQQ9VNh1CKYw0lUh11g5kuLaxv61vBiFnbHHVRqU
    u2NIffTuT2DuBUyjJtTXRRX1xOegOQojPgbG43HTgQq5XyNzXB595vjtpvoGjDkskq+hgB
    I+teiKUyN3xYV9QoE+6gNuPgjOEv30SbUrI/ds1K/nfp6Y5sJ1J8N6sIzLRfrkXN4y9SlF
    wpdqqmVT/oD0728G176GhB
/mcsync/plan/shop-by2fkhgc/shop/c1/001798770867868648: '{"Number":1798770867868648,"Plan":"deploy","Branch":"hidden:aSOCNvNOobWFBmxLl_aDiOeiVO_9bcNZ0WqWSt7zvCBc6OZ8uAUkVKLQ4qXjhyMQbr8J6zANcW8","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:27.879844699Z","Ended":"2027-01-01T02:34:27.895091493Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-by2fkhgc/shop/c1/001798770868045063: '{"Number":1798770868045063,"Plan":"deploy","Branch":"hidden:qmh9yRpUOxLEfdOYEOgQmggG1qnbGTJw6NukEv0KFWlURqeCud8Rk9i4GYbDWI-OkfKx5k0lX9g","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.049547281Z","Ended":"2027-01-01T02:34:28.061262692Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-pjryfkin/: "22"
/mcsync/plan/suite-pjryfkin/db/c1/: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODq4AIuhnrNbUnsGar9RPP5ztpnni4/TBFsVLv+6cwj0F+
    WlVIp+5x0DWectMoWxDHAMDShX0Di951z6uH7Y8hllIfJSaxlEirfHXjI5yCXc+dFl1Pt8
    hHj7Ao1Y4gDGoxn1GE29weKfFLJGGbj5eB8QdnUy1EaHnpTLhEwgK0WLZC+CBiMfo1OQTU
    tEmlVWp9bEkPxag8JGeAnRtU2meOHE51yeTFlvLNflXKI9LX2xbGVmG/xTYLFkNMjGeRiE
    ZY3dKZ8yf3dkHjO3kI9Bp8jwacT1LEX2Ygq2AsyEhxuOsYq5polx9w+tzQbRHgMVC+keLk
    VphJsJZIgOgc4tZBeYUNehKOL6s8xcTY0Y78uqPwKn6v+FiC0ZreaufV3+gy7uBVcWBTEM
    2IdWuYfI70toDIhUeTnsbgNEIh7NlXNYcVlIPmqn1/F6v8fRyzJuPpFzpKSEDG49rix37+
    XYF1iPLQ4K9dzVRYnuwvRwGWrhb34HpbAgjvUS4EKt
/mcsync/plan/suite-pjryfkin/db/c1/001798770868678211: '{"Number":1798770868678211,"Plan":"deploy","Branch":"hidden:dQ5mSBCX5F_0uBMxhk_T0v3PgsoHMR4MebJ3hQ4AGoEpbhNq44OiF5ns0r4HksPPi7N5GbiBCAw","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.68555706Z","Ended":"2027-01-01T02:34:28.691011935Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-pjryfkin/db/c1/001798770868850967: '{"Number":1798770868850967,"Plan":"deploy","Branch":"hidden:UGF8msu3UlCXpxvnMNf_SYtENb1DIVy0NL4h4W89Ja24u7eSQXhfX1FGkxFDFU79Ynk93q5VlKE","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.862190616Z","Ended":"2027-01-01T02:34:28.868602379Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-pjryfkin/web/c1/: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODop5ub2gP1npwEKfSfL4R0kXF0dZeI5yIEfYQMqGiguwx
    kMU1ImHcgNO5dT52BeCeHIzNvD1PHx+sxhuQqWaqWhxuIlaluwC4/sWvoY0456q3luXdHi
    12g4Wo8JgW8Y/et/IWRI9jwmko60Tb1bPWzyD2+rO6NNA39ppdIVGfTYnFomq/sQ6nOLRr
    1hWJ339uBTr96LRNrkUpLJEYeNZhzCnct5ENexOl2ro6ZpqGPKrBYgWlB2ct/Ir1M2XWLX
    L/lpQPVj6BQi94KnkkYdMeSH/X0zxrCmXvU9ZxE/8TtK0yVJ2EGZSC8WZhmH4/1Fe7K1w6
    s5h2Ik7RcZr2Brxn/C15sNKDF5zUV/hSrkjjDh8XjxL/DzPInlwFyG2+V44t6Tq3Op7zwE
    9vFPdQzdMXoT5Ox5WmH4o51mP7hkRuQLbjH9nHd0aVnwujSkdR+NDAsLK29KP4KgqZhQ9T
    DSeJ9QSL61jdXY2Vwg4FcmT9F2p9GAUQ==
/mcsync/plan/suite-pjryfkin/web/c1/001798770868678306: '{"Number":1798770868678306,"Plan":"deploy","Branch":"hidden:59ATeXbuZzoH1DJE_Q2eEvh9Ylg21oX909qV_BMzzR3gZmeQuknUwAE_73Z8gyoTywhyelALV50","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.711042261Z","Ended":"2027-01-01T02:34:28.718060955Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-pjryfkin/web/c1/001798770868851052: '{"Number":1798770868851052,"Plan":"deploy","Branch":"hidden:uLL4AkqYydGkxMyrfXTtOYfMihTVcgoNNiHBRXWqGukY9hZlTwy-TvBp0Kjg2jLfcpBoKeAOlKY","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T02:34:28.894607024Z","Ended":"2027-01-01T02:34:28.90170053Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/reach/4711/: '{}'
/mcsync/reach/linked-i4sb7gxh/: '{"Clusters":["c1"]}'
/mcsync/reach/linked-i4sb7gxh/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-5t4jmbog/: '{"Clusters":["c1"]}'
/mcsync/reach/plain-5t4jmbog/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-5t4jmbog/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/shop-by2fkhgc/: '{"Clusters":["c1"]}'
/mcsync/reach/shop-by2fkhgc/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/shop-by2fkhgc/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/suite-pjryfkin/: '{"Unbounded":true}'
/mcsync/reach/suite-pjryfkin/0000000001: '{"Unbounded":true}'
/mcsync/reach/suite-pjryfkin/0000000002: '{"Unbounded":true}'
/mcsync/retired/01d78f1c: "true"
/mcsync/revision/plain-5t4jmbog/0000000001: '{"Number":1,"Context":"plain-5t4jmbog","Created":"2027-01-01T02:34:28.184861956Z","Digest":"1ac22b3f23dd58dc00f4596a8e9113f0","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-by2fkhgc/0000000001: '{"Number":1,"Context":"shop-by2fkhgc","Created":"2027-01-01T02:34:27.85953769Z","Digest":"144451afd0c5e829be1fa5c77ab6b8ff","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-pjryfkin/0000000001: '{"Number":1,"Context":"suite-pjryfkin","Created":"2027-01-01T02:34:28.668471276Z","Digest":"dc7fa44072cd7445c3ec480ae64f48c5","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/secret/linked-password: !!binary |
    IXNlYWxlZDp2MTplMTZhMTA2ODpzZRiYUoi2UKOrv4CLox/ZCQu8TcFo/txilmEJJE3403
    xinqpcKt25i869uUL1MLDWHScXRmIR7BPJudTnv3xfKKUhHgfcKp32Of2GKij9gtsULxgR
    VqYTesyrErG/n2i57MKbYIy0lBCoUedXxh5dru+LmndLKHZCgjSiDWq1TA==
/mcsync/secrets: "true"
/mcsync/target/4711/theirs/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:30.154268109Z"}'
/mcsync/target/linked-i4sb7gxh/giver/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:29.129121673Z","ReadySince":"2027-01-01T02:34:29.129399167Z"}'
/mcsync/target/linked-i4sb7gxh/taker/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:30.03063339Z"}'
/mcsync/target/plain-5t4jmbog/plain/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:28.262610317Z"}'
/mcsync/target/shop-by2fkhgc/shop/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:28.061264815Z"}'
/mcsync/target/suite-pjryfkin/db/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:28.868604081Z","ReadySince":"2027-01-01T02:34:28.868724811Z"}'
/mcsync/target/suite-pjryfkin/web/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T02:34:28.901702833Z","ReadySince":"2027-01-01T02:34:28.901846898Z"}'
/mcsync/unused/linked-i4sb7gxh/collected: "true"
/mcsync/unused/plain-5t4jmbog/78b9cfae68674b82c99d5eb97ed9faf9: "1"
/mcsync/unused/plain-5t4jmbog/blob/2c8d7b5d285282dfa19128b163c76132: "1"
/mcsync/unused/plain-5t4jmbog/blob/4ce5f55113e48d3c3db690fa7d272b45: "1"
/mcsync/unused/plain-5t4jmbog/blob/83ac75e39032024a65d124b4f50d7f5d: "1"
/mcsync/unused/plain-5t4jmbog/blob/d6b94b14a8c61ff86cd365b48a57e716: "1"
/mcsync/unused/shop-by2fkhgc/14724ac7aa97c2ea489d17cf0b76df70: "1"
/mcsync/unused/shop-by2fkhgc/be5c0eafc7228a08934b57ab40d87fac: "1"
/mcsync/unused/shop-by2fkhgc/blob/2ca381055a013d3eb5998d6b90b64a82: "1"
/mcsync/unused/shop-by2fkhgc/blob/58bb0ba246e8d450a3dbcab25928c5d3: "1"
/mcsync/unused/shop-by2fkhgc/blob/635f6d82258fea9a97d8ddce7d6f3c9a: "1"
/mcsync/unused/shop-by2fkhgc/blob/12912bac1f6da3f23509e2d086d9f8fb: "1"
/mcsync/unused/shop-by2fkhgc/blob/7380381135456b71e25aab84369d7b00: "1"
/mcsync/unused/suite-pjryfkin/68254525e7802efe41fd1c8d24b91a44: "1"
/mcsync/unused/suite-pjryfkin/blob/2e60f3c2067e0f40e85f9a50a7beed00: "1"
/mcsync/unused/suite-pjryfkin/blob/2fda65f48837584eb11b6a520b1f5eb3: "1"
/mcsync/unused/suite-pjryfkin/blob/71c679dc2e72e9b18dcca15980d4d85e: "1"
/mcsync/unused/suite-pjryfkin/blob/c2da85b110f441d0862e6d47056ab139: "1"
/mcsync/uses/linked-i4sb7gxh: '{"Name":"linked","OwnOutputs":true,"References":[{"Application":"shop","App":"shop"},{"Secret":"linked-password"}]}'
/mcsync/worker/4711: '"vm, pid 13446, claim 15"'
/mcsync/worker/linked-i4sb7gxh: '"vm, pid 13446, claim 13"'
/mcsync/worker/plain-5t4jmbog: '"vm, pid 13446, claim 7"'
/mcsync/worker/shop-by2fkhgc: '"vm, pid 13446, claim 6"'
/mcsync/worker/suite-pjryfkin: '"vm, pid 13446, claim 10"'

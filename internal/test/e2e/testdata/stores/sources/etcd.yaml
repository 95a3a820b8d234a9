/context/4711/: '"4711"'
/context/4711/app/instruction/dependency/: '"{\"appdependency\":{\"theirs\":\"go\"}}"'
/context/4711/app/instruction/order/: '"{\"apporder\":[\"theirs\"]}"'
/context/4711/app/theirs/: '"theirs"'
/context/4711/app/theirs/cluster/c1/: '"c1"'
/context/4711/app/theirs/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:33:00.116068184Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/cluster/c1/readystatus/: '"Available"'
/context/4711/app/theirs/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"theirs+ConfigMap\"]}"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/: '"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: \"theirs\"}\ndata: {key: \"1\"}\n"'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:33:00.116068184Z"}'
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/resready/: "true"
/context/4711/app/theirs/cluster/c1/resource/theirs+ConfigMap/status/: '{"Status":"Applied"}'
/context/4711/app/theirs/cluster/c1/resourcesready/: "true"
/context/4711/app/theirs/cluster/c1/status/: '"{\"ready\":true,\"resourceCount\":1,\"run\":1,\"podStatuses\":null,\"serviceStatuses\":null,\"configMapStatuses\":[{\"apiVersion\":\"v1\",\"data\":{\"key\":\"1\"},\"kind\":\"ConfigMap\",\"metadata\":{\"annotations\":{},\"creationTimestamp\":\"2027-01-01T04:33:00Z\",\"labels\":{\"emco/deployment-id\":\"4711-theirs\"},\"name\":\"theirs\",\"namespace\":\"stored\",\"uid\":\"29860296-76b7-4907-b696-17a852445218\"}}],\"deploymentStatuses\":null,\"secretStatuses\":null,\"daemonSetStatuses\":null,\"ingressStatuses\":null,\"jobStatuses\":null,\"statefulSetStatuses\":null,\"csrStatuses\":null,\"resourceStatuses\":null}"'
/context/4711/app/theirs/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/app/theirs/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:33:00.116068184Z","Counts":{"Ready":1}}'
/context/4711/app/theirs/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/appindex/theirs/: "true"
/context/4711/clusterindex/theirs/cluster/c1/: "true"
/context/4711/indexed/: "true"
/context/4711/meta/: '{"Project":"p","CompositeApp":"theirs","Version":"","Release":"","DeploymentIntentGroup":"dig","Namespace":"stored"}'
/context/4711/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:33:00.116068184Z","Counts":{"Ready":1},"Run":1}'
/context/4711/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/4711/stopflag/: "false"
/context/followed-jjnnpdgi/: '"followed-jjnnpdgi"'
/context/followed-jjnnpdgi/app/followed/: '"followed"'
/context/followed-jjnnpdgi/app/followed/cluster/c1/: '"c1"'
/context/followed-jjnnpdgi/app/followed/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880570043Z","Counts":{"Ready":1}}'
/context/followed-jjnnpdgi/app/followed/cluster/c1/resource/followed+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/followed-jjnnpdgi/4ab04b4494164e5b4915e710e5556620"}'
/context/followed-jjnnpdgi/app/followed/cluster/c1/resource/followed+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880570043Z"}'
/context/followed-jjnnpdgi/app/followed/cluster/c1/resource/followed+ConfigMap/status/: '{"Status":"Applied"}'
/context/followed-jjnnpdgi/app/followed/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"followed+ConfigMap\"]}"'
/context/followed-jjnnpdgi/app/followed/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/followed-jjnnpdgi/app/followed/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880570043Z","Counts":{"Ready":1}}'
/context/followed-jjnnpdgi/app/followed/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/followed-jjnnpdgi/app/instruction/dependency/: '"{\"appdependency\":{\"followed\":\"go\"}}"'
/context/followed-jjnnpdgi/app/instruction/order/: '"{\"apporder\":[\"followed\"]}"'
/context/followed-jjnnpdgi/appindex/followed/: "true"
/context/followed-jjnnpdgi/clusterindex/followed/cluster/c1/: "true"
/context/followed-jjnnpdgi/good/: "true"
/context/followed-jjnnpdgi/indexed/: "true"
/context/followed-jjnnpdgi/meta/: '{"Project":"","CompositeApp":"followed","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/followed-jjnnpdgi/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880570043Z","Counts":{"Ready":1},"Run":1}'
/context/followed-jjnnpdgi/script/: '{"Script":"778e69960138d380c8ebdee0f6a9d23d","Bundle":"d6338f24bf849763257e264a8368ee52","Fleet":"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de","Outline":"b32de3e8a857f67bc1f147f9753e1224"}'
/context/followed-jjnnpdgi/script/followed/c1/: '{"Branch":"0d316160b73b6d8f8465cbc684282b4f"}'
/context/followed-jjnnpdgi/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/followed-jjnnpdgi/stopflag/: "false"
/context/linked-axasrhas/: '"linked-axasrhas"'
/context/linked-axasrhas/app/giver/: '"giver"'
/context/linked-axasrhas/app/giver/cluster/c1/: '"c1"'
/context/linked-axasrhas/app/giver/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z","Counts":{"Ready":1}}'
/context/linked-axasrhas/app/giver/cluster/c1/resource/giver+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/linked-axasrhas/339752e3da3cc72831f7197256033b3c"}'
/context/linked-axasrhas/app/giver/cluster/c1/resource/giver+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z"}'
/context/linked-axasrhas/app/giver/cluster/c1/resource/giver+ConfigMap/status/: '{"Status":"Applied"}'
/context/linked-axasrhas/app/giver/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"giver+ConfigMap\"]}"'
/context/linked-axasrhas/app/giver/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-axasrhas/app/giver/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z","Counts":{"Ready":1}}'
/context/linked-axasrhas/app/giver/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-axasrhas/app/instruction/dependency/: '"{\"appdependency\":{\"giver\":\"go\",\"taker\":\"go\"}}"'
/context/linked-axasrhas/app/instruction/order/: '"{\"apporder\":[\"giver\",\"taker\"]}"'
/context/linked-axasrhas/app/taker/: '"taker"'
/context/linked-axasrhas/app/taker/cluster/c1/: '"c1"'
/context/linked-axasrhas/app/taker/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z","Counts":{"Ready":1}}'
/context/linked-axasrhas/app/taker/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"taker+ConfigMap\"]}"'
/context/linked-axasrhas/app/taker/cluster/c1/resource/taker+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/linked-axasrhas/7c2011f5c2fce51d50563354cb009317"}'
/context/linked-axasrhas/app/taker/cluster/c1/resource/taker+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z"}'
/context/linked-axasrhas/app/taker/cluster/c1/resource/taker+ConfigMap/status/: '{"Status":"Applied"}'
/context/linked-axasrhas/app/taker/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-axasrhas/app/taker/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z","Counts":{"Ready":1}}'
/context/linked-axasrhas/app/taker/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/linked-axasrhas/appindex/giver/: "true"
/context/linked-axasrhas/appindex/taker/: "true"
/context/linked-axasrhas/clusterindex/giver/cluster/c1/: "true"
/context/linked-axasrhas/clusterindex/taker/cluster/c1/: "true"
/context/linked-axasrhas/good/: "true"
/context/linked-axasrhas/indexed/: "true"
/context/linked-axasrhas/meta/: '{"Project":"","CompositeApp":"linked","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/linked-axasrhas/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880406519Z","Counts":{"Ready":2},"Run":1}'
/context/linked-axasrhas/script/: '{"Script":"6ce0ff4b253e5fb2dc2d461d09fc9374","Bundle":"aefc5c6c3709eb1c994f10455ddf0afc","Fleet":"925423d500e59ed00a4a660b586ea30c9bfd005e38e0b9de","Outline":"589f7d2e0e8dd946634b019237b00f11"}'
/context/linked-axasrhas/script/fleet: '"925423d500e59ed00a4a660b586ea30c9bfd005e38e0b9de"'
/context/linked-axasrhas/script/giver/c1/: '{"Branch":"0b4bcc3f44068eb98faf6eab70ecfa7c"}'
/context/linked-axasrhas/script/taker/c1/: '{"Branch":"6838f4bba29c160b954067dbc65a5fdb"}'
/context/linked-axasrhas/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/linked-axasrhas/stopflag/: "false"
/context/plain-2hp6ff2r/: '"plain-2hp6ff2r"'
/context/plain-2hp6ff2r/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-2hp6ff2r/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-2hp6ff2r/app/plain/: '"plain"'
/context/plain-2hp6ff2r/app/plain/cluster/c1/: '"c1"'
/context/plain-2hp6ff2r/app/plain/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880150877Z","Counts":{"Ready":1}}'
/context/plain-2hp6ff2r/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-2hp6ff2r/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-6z6tcop5/4b3b354c3e501e7557a4bd675284723f"}'
/context/plain-2hp6ff2r/app/plain/cluster/c1/resource/plain+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880150877Z"}'
/context/plain-2hp6ff2r/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-2hp6ff2r/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2hp6ff2r/app/plain/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880150877Z","Counts":{"Ready":1}}'
/context/plain-2hp6ff2r/app/plain/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2hp6ff2r/appindex/plain/: "true"
/context/plain-2hp6ff2r/clusterindex/plain/cluster/c1/: "true"
/context/plain-2hp6ff2r/good/: "true"
/context/plain-2hp6ff2r/indexed/: "true"
/context/plain-2hp6ff2r/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-2hp6ff2r/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880150877Z","Counts":{"Ready":1},"Run":2}'
/context/plain-2hp6ff2r/script/: '{"Script":"c574fc0bed092162257b55061357ffa4","Bundle":"35e68b457fec12bef77222b0cf17dff5","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"d93acd6f8ea901e2ba7dd393fb9abd36"}'
/context/plain-2hp6ff2r/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/plain-2hp6ff2r/script/plain/c1/: '{"Branch":"fab98c30ebb951518dcbe00a376db7c4"}'
/context/plain-2hp6ff2r/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/plain-2hp6ff2r/stopflag/: "false"
/context/plain-6z6tcop5/: '"plain-6z6tcop5"'
/context/plain-6z6tcop5/app/instruction/dependency/: '"{\"appdependency\":{\"plain\":\"go\"}}"'
/context/plain-6z6tcop5/app/instruction/order/: '"{\"apporder\":[\"plain\"]}"'
/context/plain-6z6tcop5/app/plain/: '"plain"'
/context/plain-6z6tcop5/app/plain/cluster/c1/: '"c1"'
/context/plain-6z6tcop5/app/plain/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"plain+ConfigMap\"]}"'
/context/plain-6z6tcop5/app/plain/cluster/c1/resource/plain+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/plain-6z6tcop5/b3ab2722a27a0d3fbfeb817d071ff2bf"}'
/context/plain-6z6tcop5/app/plain/cluster/c1/resource/plain+ConfigMap/status/: '{"Status":"Applied"}'
/context/plain-6z6tcop5/app/plain/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-6z6tcop5/app/plain/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/plain-6z6tcop5/appindex/plain/: "true"
/context/plain-6z6tcop5/clusterindex/plain/cluster/c1/: "true"
/context/plain-6z6tcop5/good/: "true"
/context/plain-6z6tcop5/indexed/: "true"
/context/plain-6z6tcop5/meta/: '{"Project":"","CompositeApp":"plain","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/plain-6z6tcop5/script/: '{"Script":"d7fe5b6bc274cb438c0093ca889bb724","Bundle":"d47d056b6e985d0d82a07bbabcf97a05","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"d93acd6f8ea901e2ba7dd393fb9abd36"}'
/context/plain-6z6tcop5/script/plain/c1/: '{"Branch":"623c86f431faa39de924b6ca23849435"}'
/context/plain-6z6tcop5/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/plain-6z6tcop5/stopflag/: "false"
/context/shop-lql6tilz/: '"shop-lql6tilz"'
/context/shop-lql6tilz/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-lql6tilz/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-lql6tilz/app/shop/: '"shop"'
/context/shop-lql6tilz/app/shop/cluster/c1/: '"c1"'
/context/shop-lql6tilz/app/shop/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.879775797Z","Counts":{"Ready":2}}'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-lurosggq/9c3dca5fc4aaab90f653370e60a33913"}'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/shop+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.879775797Z"}'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-lurosggq/7db2f970d4637112545300e3933d33cb"}'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/shop+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:58.460213192Z"}'
/context/shop-lql6tilz/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-lql6tilz/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-lql6tilz/app/shop/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.879775797Z","Counts":{"Ready":2}}'
/context/shop-lql6tilz/app/shop/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-lql6tilz/appindex/shop/: "true"
/context/shop-lql6tilz/clusterindex/shop/cluster/c1/: "true"
/context/shop-lql6tilz/good/: "true"
/context/shop-lql6tilz/indexed/: "true"
/context/shop-lql6tilz/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-lql6tilz/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.879775797Z","Counts":{"Ready":2},"Run":2}'
/context/shop-lql6tilz/script/: '{"Script":"586b8c5881fbb5174072df9b2b652457","Bundle":"0cf3973b9b596b6f5acf39c67b5fa216","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"4fe676228063bf666b58eccd36e9c4c5"}'
/context/shop-lql6tilz/script/fleet: '"c1f380a42b3b721d9f859f093ffb4d727adafbe338e0b9de"'
/context/shop-lql6tilz/script/shop/c1/: '{"Branch":"a5da0df79ed6bdc1eb3294350d33e595"}'
/context/shop-lql6tilz/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/shop-lql6tilz/stopflag/: "false"
/context/shop-lurosggq/: '"shop-lurosggq"'
/context/shop-lurosggq/app/instruction/dependency/: '"{\"appdependency\":{\"shop\":\"go\"}}"'
/context/shop-lurosggq/app/instruction/order/: '"{\"apporder\":[\"shop\"]}"'
/context/shop-lurosggq/app/shop/: '"shop"'
/context/shop-lurosggq/app/shop/cluster/c1/: '"c1"'
/context/shop-lurosggq/app/shop/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"shop+Secret\",\"shop+ConfigMap\"]}"'
/context/shop-lurosggq/app/shop/cluster/c1/resource/shop+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/shop-lurosggq/08bff64ab18cc0e318a57acf9047f40f"}'
/context/shop-lurosggq/app/shop/cluster/c1/resource/shop+ConfigMap/status/: '{"Status":"Applied"}'
/context/shop-lurosggq/app/shop/cluster/c1/resource/shop+Secret/: '{"ManifestKey":"/mcsync/manifest/shop-lurosggq/f6f8e84eb03fc87db58c447f9f4c07ef"}'
/context/shop-lurosggq/app/shop/cluster/c1/resource/shop+Secret/status/: '{"Status":"Applied"}'
/context/shop-lurosggq/app/shop/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-lurosggq/app/shop/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}'
/context/shop-lurosggq/appindex/shop/: "true"
/context/shop-lurosggq/clusterindex/shop/cluster/c1/: "true"
/context/shop-lurosggq/good/: "true"
/context/shop-lurosggq/indexed/: "true"
/context/shop-lurosggq/meta/: '{"Project":"","CompositeApp":"shop","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/shop-lurosggq/script/: '{"Script":"30705bab698d790d3439924c9e8168fc","Bundle":"ac1f555ab5b2c8f4f27039b5ca514904","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de","Outline":"4fe676228063bf666b58eccd36e9c4c5"}'
/context/shop-lurosggq/script/shop/c1/: '{"Branch":"9a2919f07417ff5e88251ac7d3b1e5e0"}'
/context/shop-lurosggq/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/shop-lurosggq/stopflag/: "false"
/context/suite-2bpr5pkq/: '"suite-2bpr5pkq"'
/context/suite-2bpr5pkq/app/db/: '"db"'
/context/suite-2bpr5pkq/app/db/cluster/c1/: '"c1"'
/context/suite-2bpr5pkq/app/db/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z","Counts":{"Ready":1}}'
/context/suite-2bpr5pkq/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-7okg6qtd/50334d5af5b1cda57c9314d4baf38edf"}'
/context/suite-2bpr5pkq/app/db/cluster/c1/resource/db+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z"}'
/context/suite-2bpr5pkq/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-2bpr5pkq/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-2bpr5pkq/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-2bpr5pkq/app/db/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z","Counts":{"Ready":1}}'
/context/suite-2bpr5pkq/app/db/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-2bpr5pkq/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-2bpr5pkq/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-2bpr5pkq/app/web/: '"web"'
/context/suite-2bpr5pkq/app/web/cluster/c1/: '"c1"'
/context/suite-2bpr5pkq/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z","Counts":{"Ready":1}}'
/context/suite-2bpr5pkq/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-2bpr5pkq/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-7okg6qtd/e192d9dd5c6981d8a99a877fd53ee2d1"}'
/context/suite-2bpr5pkq/app/web/cluster/c1/resource/web+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z"}'
/context/suite-2bpr5pkq/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-2bpr5pkq/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-2bpr5pkq/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z","Counts":{"Ready":1}}'
/context/suite-2bpr5pkq/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}'
/context/suite-2bpr5pkq/appindex/db/: "true"
/context/suite-2bpr5pkq/appindex/web/: "true"
/context/suite-2bpr5pkq/clusterindex/db/cluster/c1/: "true"
/context/suite-2bpr5pkq/clusterindex/web/cluster/c1/: "true"
/context/suite-2bpr5pkq/good/: "true"
/context/suite-2bpr5pkq/indexed/: "true"
/context/suite-2bpr5pkq/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-2bpr5pkq/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2027-01-01T04:32:59.880273971Z","Counts":{"Ready":2},"Run":2}'
/context/suite-2bpr5pkq/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":2}'
/context/suite-2bpr5pkq/script/: '{"Script":"da91face417e1dd12596e1f10e3dc4e1","Bundle":"9f961419ace327acd51d761f09a9b87f","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"cb07123fe0ea2a6a33305fc69791c869"}'
/context/suite-2bpr5pkq/script/db/c1/: '{"Branch":"e2626c4c6e8d2fc228297747ec8bf19d"}'
/context/suite-2bpr5pkq/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-2bpr5pkq/script/web/c1/: '{"Branch":"f957fdc75b60069ff0235aa9868da6fd"}'
/context/suite-2bpr5pkq/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}'
/context/suite-2bpr5pkq/stopflag/: "false"
/context/suite-7okg6qtd/: '"suite-7okg6qtd"'
/context/suite-7okg6qtd/app/db/: '"db"'
/context/suite-7okg6qtd/app/db/cluster/c1/: '"c1"'
/context/suite-7okg6qtd/app/db/cluster/c1/resource/db+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-7okg6qtd/50334d5af5b1cda57c9314d4baf38edf"}'
/context/suite-7okg6qtd/app/db/cluster/c1/resource/db+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-7okg6qtd/app/db/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"db+ConfigMap\"]}"'
/context/suite-7okg6qtd/app/db/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-7okg6qtd/app/db/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-7okg6qtd/app/instruction/dependency/: '"{\"appdependency\":{\"db\":\"go\",\"web\":\"go\"}}"'
/context/suite-7okg6qtd/app/instruction/order/: '"{\"apporder\":[\"db\",\"web\"]}"'
/context/suite-7okg6qtd/app/web/: '"web"'
/context/suite-7okg6qtd/app/web/cluster/c1/: '"c1"'
/context/suite-7okg6qtd/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"web+ConfigMap\"]}"'
/context/suite-7okg6qtd/app/web/cluster/c1/resource/web+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/suite-7okg6qtd/50361a7d6c8d05175cc70c257db80515"}'
/context/suite-7okg6qtd/app/web/cluster/c1/resource/web+ConfigMap/status/: '{"Status":"Applied"}'
/context/suite-7okg6qtd/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-7okg6qtd/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}'
/context/suite-7okg6qtd/appindex/db/: "true"
/context/suite-7okg6qtd/appindex/web/: "true"
/context/suite-7okg6qtd/clusterindex/db/cluster/c1/: "true"
/context/suite-7okg6qtd/clusterindex/web/cluster/c1/: "true"
/context/suite-7okg6qtd/good/: "true"
/context/suite-7okg6qtd/indexed/: "true"
/context/suite-7okg6qtd/meta/: '{"Project":"","CompositeApp":"suite","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"stored"}'
/context/suite-7okg6qtd/rollout/web/: '{"Step":1,"Total":1,"Admitted":1,"Ready":1,"Failed":0,"Deferred":0,"Passed":true,"Run":1}'
/context/suite-7okg6qtd/script/: '{"Script":"f9feb0e4b85ebeff349ecb5026aefe26","Bundle":"ca31f1fb814e5d97934eda228611686c","Fleet":"900e9ca837356747271dbef4716c7c0ca732125138e0b9de","Outline":"cb07123fe0ea2a6a33305fc69791c869"}'
/context/suite-7okg6qtd/script/db/c1/: '{"Branch":"13033522814982bc0c4c28be6705ac10"}'
/context/suite-7okg6qtd/script/fleet: '"900e9ca837356747271dbef4716c7c0ca732125138e0b9de"'
/context/suite-7okg6qtd/script/web/c1/: '{"Branch":"0686171877b8cc1547b5ff96054d7388"}'
/context/suite-7okg6qtd/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by revision 2"}'
/context/suite-7okg6qtd/stopflag/: "false"
/mcsync/agent/site/oslo: '{"Instance":"C3TPM5RAWBQMHPGPSFASPSUBKH","Host":"vm","Version":"(devel)","Token":63,"Seen":"2027-01-01T04:32:58Z"}'
/mcsync/cluster/agent/oslo: '{"TokenSHA256":"f344fcd45e7aa0f61e10543b347c524a3dc06542158d6c1365f48f2957370181"}'
/mcsync/cluster/changed: paris
/mcsync/cluster/identity/c1: '{"ID":"9a9cec80-38f2-4b37-b2ce-889fa426123e"}'
/mcsync/cluster/kubeconfig/paris: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpcy8Twu5jKvfIANFeWLiTCK8ZTG5d3RRjkXyw98ZfRfR
    i2NTbityynzgMQ618L1928LqhxMHhmnKq/rUD315gVSdJj1+GJrJPvNWHe+wrWkH0hTX1J
    vIkNVGaLCWih7KlGA+ZfzHz/hysAuyDuy5tWasF75daLCc7OL0x5Tr/0uijxUDO5X+ZCOM
    YsSOrYiXVkS1wGmEm6YxHmpvERKD4bDmulUW5hSmWrh6H1AN2LyBxMIG7frrzxusMy5OJx
    pYn6bnLrSNhZ68YL1s0YEFLBKAQ54MVCIfyd9uYpIVXSsw3bRoMilVqVgG3jXPEygduGFL
    jAVy0oBzA013a4GqbSSQp+T51MLCnTyAjmts1Re/fAjSXVlFpkWdA/Qh56Q5diGwXIsuJs
    lsjxIsoC9NJQ36AHKChaSOSdYD6lTibqow14Cn2oD5wfXGOF0v0btwku6NIa7ZlcayziJC
    1Snfegs39N/PnXG76DIXeLgziW/1KjFFoGEOZc8qrlw5+wxBY7bDLMvIOC6UaRy+n8iyW1
    qMgGYAL6vyw=
/mcsync/cluster/record/c1: '{"Labels":{"site":"lyon","tier":"edge"}}'
/mcsync/cluster/record/paris: '{"Labels":{"tier":"core"},"Cordon":{"Reason":"new disks","Since":"2027-01-01T04:32:21.599082419Z"}}'
/mcsync/cluster/window/always: '{"Selector":"tier=core","Deny":["Mon-Sun"],"Zone":"Europe/Paris"}'
/mcsync/deployment/group/p/dig/theirs/4711: '"4711"'
/mcsync/digestkey/0001: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpmqh8CintqalIzBAuNpJlMdZrbv7Zz0gohjkf7FhZTYk
    sS2RdjQKObjUQeyphvkUJrty9bTEzKnuCm36OGTTCNQs6vwKgL6nw=
/mcsync/event/4711/request/002: '{"Time":"2027-01-01T04:33:00.062083478Z","Reason":"Accepted","Message":"Install of context 4711, run 1","Revision":1,"Number":2}'
/mcsync/event/4711/request/003: '{"Time":"2027-01-01T04:33:00.082148706Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/followed-jjnnpdgi/observed/001: '{"Time":"2027-01-01T04:32:26.150357005Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40293: connect: connection refused","Warning":true,"Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/followed-jjnnpdgi/observed/002: '{"Time":"2027-01-01T04:32:59.880570043Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/followed-jjnnpdgi/request/002: '{"Time":"2027-01-01T04:32:23.034753916Z","Reason":"Accepted","Message":"Install of revision 1, run 1, from commit a235bf57","Revision":1,"Number":2}'
/mcsync/event/followed-jjnnpdgi/request/003: '{"Time":"2027-01-01T04:32:23.051737202Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/linked-axasrhas/observed/001: '{"Time":"2027-01-01T04:32:26.151092293Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40293: connect: connection refused","Warning":true,"Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/linked-axasrhas/observed/002: '{"Time":"2027-01-01T04:32:59.880406519Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":1,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/linked-axasrhas/request/002: '{"Time":"2027-01-01T04:32:21.999378645Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/linked-axasrhas/request/003: '{"Time":"2027-01-01T04:32:22.77602873Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/linked-axasrhas/warning/001: '{"Time":"2027-01-01T04:32:22.866293669Z","Reason":"ValueChanged","Message":"the stored secret linked-password has changed, so taker is to be updated on c1","Revision":1,"Path":{"App":"taker","Cluster":"","Resource":""},"Number":1,"Run":1}'
/mcsync/event/plain-6z6tcop5/observed/001: '{"Time":"2027-01-01T04:32:26.150878804Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40293: connect: connection refused","Warning":true,"Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/plain-6z6tcop5/observed/002: '{"Time":"2027-01-01T04:32:59.880150877Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/plain-6z6tcop5/request/002: '{"Time":"2027-01-01T04:32:21.313807685Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/plain-6z6tcop5/request/003: '{"Time":"2027-01-01T04:32:21.327446909Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/plain-6z6tcop5/request/004: '{"Time":"2027-01-01T04:32:21.336597591Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/plain-6z6tcop5/request/005: '{"Time":"2027-01-01T04:32:21.352836256Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/shop-lurosggq/observed/001: '{"Time":"2027-01-01T04:32:26.150632787Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40293: connect: connection refused","Warning":true,"Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/shop-lurosggq/observed/002: '{"Time":"2027-01-01T04:32:58.460213192Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/shop-lurosggq/request/002: '{"Time":"2027-01-01T04:32:20.937109242Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/shop-lurosggq/request/003: '{"Time":"2027-01-01T04:32:20.971435152Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/shop-lurosggq/request/004: '{"Time":"2027-01-01T04:32:21.139013772Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/shop-lurosggq/request/005: '{"Time":"2027-01-01T04:32:21.166081404Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/event/suite-7okg6qtd/observed/001: '{"Time":"2027-01-01T04:32:26.150988598Z","Reason":"Lost","Message":"Unreachable: dial tcp 127.0.0.1:40293: connect: connection refused","Warning":true,"Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-7okg6qtd/observed/002: '{"Time":"2027-01-01T04:32:59.880273971Z","Reason":"Reached","Message":"the cluster can be seen again","Revision":2,"Path":{"App":"","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-7okg6qtd/plan/001: '{"Time":"2027-01-01T04:32:21.695156051Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/suite-7okg6qtd/plan/002: '{"Time":"2027-01-01T04:32:21.696830891Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/suite-7okg6qtd/plan/003: '{"Time":"2027-01-01T04:32:21.700055446Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/suite-7okg6qtd/plan/004: '{"Time":"2027-01-01T04:32:21.700059161Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/suite-7okg6qtd/plan/005: '{"Time":"2027-01-01T04:32:21.711316039Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/suite-7okg6qtd/plan/006: '{"Time":"2027-01-01T04:32:21.711323219Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/suite-7okg6qtd/plan/007: '{"Time":"2027-01-01T04:32:21.715335239Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/suite-7okg6qtd/plan/008: '{"Time":"2027-01-01T04:32:21.715337943Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/suite-7okg6qtd/plan/009: '{"Time":"2027-01-01T04:32:21.715367407Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/suite-7okg6qtd/plan/010: '{"Time":"2027-01-01T04:32:21.715370111Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/suite-7okg6qtd/plan/011: '{"Time":"2027-01-01T04:32:21.715451593Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":1,"Path":{"App":"web","Cluster":"","Resource":""},"Number":11}'
/mcsync/event/suite-7okg6qtd/plan/012: '{"Time":"2027-01-01T04:32:21.830581937Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/suite-7okg6qtd/plan/013: '{"Time":"2027-01-01T04:32:21.833788474Z","Reason":"StepStarted","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":13}'
/mcsync/event/suite-7okg6qtd/plan/014: '{"Time":"2027-01-01T04:32:21.835711935Z","Reason":"StepComplete","Message":"plan deploy, step deploy/configure","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":14}'
/mcsync/event/suite-7okg6qtd/plan/015: '{"Time":"2027-01-01T04:32:21.835716913Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"db","Cluster":"c1","Resource":""},"Number":15}'
/mcsync/event/suite-7okg6qtd/plan/016: '{"Time":"2027-01-01T04:32:21.849387403Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":16}'
/mcsync/event/suite-7okg6qtd/plan/017: '{"Time":"2027-01-01T04:32:21.849396837Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":17}'
/mcsync/event/suite-7okg6qtd/plan/018: '{"Time":"2027-01-01T04:32:21.854580527Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":18}'
/mcsync/event/suite-7okg6qtd/plan/019: '{"Time":"2027-01-01T04:32:21.854583672Z","Reason":"StepStarted","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":19}'
/mcsync/event/suite-7okg6qtd/plan/020: '{"Time":"2027-01-01T04:32:21.854621879Z","Reason":"StepComplete","Message":"plan deploy, step ready","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":20}'
/mcsync/event/suite-7okg6qtd/plan/021: '{"Time":"2027-01-01T04:32:21.854712334Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":21}'
/mcsync/event/suite-7okg6qtd/plan/022: '{"Time":"2027-01-01T04:32:21.854842298Z","Reason":"RolloutPassed","Message":"1 of 1 clusters are Ready, and 0 deferred","Revision":2,"Path":{"App":"web","Cluster":"","Resource":""},"Number":22}'
/mcsync/event/suite-7okg6qtd/request/002: '{"Time":"2027-01-01T04:32:21.680161983Z","Reason":"Accepted","Message":"Install of revision 1, run 1","Revision":1,"Number":2}'
/mcsync/event/suite-7okg6qtd/request/003: '{"Time":"2027-01-01T04:32:21.715605072Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/suite-7okg6qtd/request/004: '{"Time":"2027-01-01T04:32:21.808090226Z","Reason":"Accepted","Message":"Update of revision 2, run 2","Revision":2,"Number":4}'
/mcsync/event/suite-7okg6qtd/request/005: '{"Time":"2027-01-01T04:32:21.85513887Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/follow/8e044109a47d43c795e2d908b68652b0/request: "true"
/mcsync/follow/8e044109a47d43c795e2d908b68652b0/source/followed: "true"
/mcsync/format: '{"Version":3,"Store":"64cv5hbq"}'
/mcsync/inventory/4711/c1/: '{"Intent":"apply 4711","Cluster":"9a9cec80-38f2-4b37-b2ce-889fa426123e","Confirmed":1}'
/mcsync/inventory/4711/c1//ConfigMap/stored/theirs: '{"Version":"v1","App":"theirs","Resource":"theirs+ConfigMap","Order":0,"UID":"29860296-76b7-4907-b696-17a852445218","Hash":"hidden:ilA45ALma4X44ZpI8LswxUAv13j7n-Kcp_RZSs8uTwehdh8bExe9XQFbv3llmS99EW_7Z9psh71XhtKsAtaOmWVdDqNDHgF88ZXpDc3eWq4","ResourceVersion":"678","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:RCzkUuAkXB5qNdJPesNs-18U1U8HhidPrq7KTRyXWHKDji6cP5WweB1GpTvX1xcf","Free":"{}"}'
/mcsync/inventory/followed-jjnnpdgi/c1/: '{"Intent":"apply followed-jjnnpdgi","Cluster":"9a9cec80-38f2-4b37-b2ce-889fa426123e","Confirmed":1}'
/mcsync/inventory/followed-jjnnpdgi/c1//ConfigMap/stored/followed: '{"Version":"v1","App":"followed","Resource":"followed+ConfigMap","Order":0,"UID":"c8095fb0-33ae-49b2-a94f-81f9efcbf1f4","Hash":"hidden:KvtEes07L0ExLK6MKTmTnizolFjH2qfmwBnXz7a8ZmBfKrKGnX2DQKayvmKBI5kwrHiw9HUvhV6mrzx7ZV9Q8a2iJbqZEKrijDi95omPqjA","ResourceVersion":"668","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:B9bpkU_Q4y1nhF_gPBdBrbwcxDgIU-nMfdY3SDg3WGH7dH8vs9kspUbUcC470_zc","Free":"{}"}'
/mcsync/inventory/linked-axasrhas/c1/: '{"Intent":"apply linked-axasrhas","Cluster":"9a9cec80-38f2-4b37-b2ce-889fa426123e","Confirmed":1}'
/mcsync/inventory/linked-axasrhas/c1//ConfigMap/stored/giver: '{"Version":"v1","App":"giver","Resource":"giver+ConfigMap","Order":0,"UID":"e077aa96-ce00-4106-829b-7f7a8a710fdd","Hash":"hidden:aGNDbNAnSF7EJFuEP6paRN3aDFtS6OeboIlSy_-eW_2gjDIANj14R_vWp3Qw5BSBW2nMEg04OSTzV7BH9dG_4lDzO3yCPhpDqDa0bLhaX0I","ResourceVersion":"665","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:GPzrQnV1KCEqmmbFfU68tGAHYl28wR5RleoF6UmDhUe7ESrklL6S_-JBMCCHuk5-","Free":"{}"}'
/mcsync/inventory/linked-axasrhas/c1//ConfigMap/stored/taker: '{"Version":"v1","App":"taker","Resource":"taker+ConfigMap","Order":0,"UID":"65c8b32b-bff6-4eb7-b985-94c513637e99","Hash":"hidden:Jccy4hSHylt0o91W_bc3AJ8844vNqu3hySRAfXxut9GsWZ4KJBgwAUhkqsdq_WJGw9mhepHyEhVxKazwn0YPS2ZrAKoqrm00jiw-oAUeJGQ","ResourceVersion":"667","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:oihkzekG--d-NTZHcrWFf0n4UecvKIWoEOlySKG9etJXOWnLj9tEzT1Qf43X_0o1","Free":"{}"}'
/mcsync/inventory/plain-6z6tcop5/c1/: '{"Intent":"apply plain-2hp6ff2r","Cluster":"9a9cec80-38f2-4b37-b2ce-889fa426123e","Confirmed":2}'
/mcsync/inventory/plain-6z6tcop5/c1//ConfigMap/stored/plain: '{"Version":"v1","App":"plain","Resource":"plain+ConfigMap","Order":0,"UID":"fc0cbc13-d58f-4ece-8a39-4b149317479c","Hash":"hidden:2XrbxlNg7iMRsSlDv33GHC_xnWGig33xPqqxl0FVhT84KPgKI2HcggpAS_Bu7zxB4qtCCx1i6LVw3tQkLQ6AGqzLugmbJwImw26q21dd7pM","ResourceVersion":"661","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:zvlcjeHgqXhjGPWTMxO5uHImNsfDCa0z8XNaDl-p8sx5frpgSD8YHl7E6xEKE0ON","Free":"{}"}'
/mcsync/inventory/shop-lurosggq/c1/: '{"Intent":"apply shop-lql6tilz","Cluster":"9a9cec80-38f2-4b37-b2ce-889fa426123e","Confirmed":2}'
/mcsync/inventory/shop-lurosggq/c1//ConfigMap/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+ConfigMap","Order":1,"UID":"347adf54-f0c6-4c25-a43a-27bd59d52f26","Hash":"hidden:4WCMsO5C_oBmAZTFnjK6GEjjaTynE27mu8c7BNY6NZOmyqPcIcUXq3hOGvWQjv4qkSgM4Wwzpdd9-Hceo_KtwqOJqYc03GmDcXkPh2nUzzU","ResourceVersion":"659","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:phc-Xm9FFXnwO_5IesGV6FCzAXz_fkPQyP-eTtMP8LUWcazl1P4dyBLYwGYfT7R6","Free":"{}"}'
/mcsync/inventory/shop-lurosggq/c1//Secret/stored/shop: '{"Version":"v1","App":"shop","Resource":"shop+Secret","Order":0,"UID":"6116c23b-8005-4561-afa7-b5e38179ea8c","Hash":"hidden:BZ4UYZgR7tZ-TTmUFVaMbz9ucpFS2wgx9GGaQwEaTwIcyn5HS-pbW8r8G34y_u7Yf11m0IpREbuepp7Gl86PVir9Z2xVvz7a21G9iKmwkJA","ResourceVersion":"658","Fields":"{\"f:data\":{\"f:key\":{}},\"f:type\":{}}","Values":"hidden:0wtvyFxIEmV15G4nejlgqrFDWF1nnMOKINLzz3VJk_0rq6Z1OrBcrGxlx8Re4GxK","Free":"{}"}'
/mcsync/inventory/suite-7okg6qtd/c1/: '{"Intent":"apply suite-2bpr5pkq","Cluster":"9a9cec80-38f2-4b37-b2ce-889fa426123e","Confirmed":2}'
/mcsync/inventory/suite-7okg6qtd/c1//ConfigMap/stored/db: '{"Version":"v1","App":"db","Resource":"db+ConfigMap","Order":0,"UID":"865e464f-2335-464b-bdb2-e260a73742f1","Hash":"hidden:fS5lgTdLFPBvsM3szbUE4sKR3W_Zdgem5-qs-JC97HgRYC4f0_VTYzGvtSPSDO7wji92YuOLEzXTH3CQn3FWshdO7WJC6rHyQGAgUsUKSrM","ResourceVersion":"662","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:qchjKT2vBXyMRo9qMzqxnG5CoSXDCEmVNKyeSjIw4aJqoGXvDjjmRCo7hnwF8W-G","Free":"{}"}'
/mcsync/inventory/suite-7okg6qtd/c1//ConfigMap/stored/web: '{"Version":"v1","App":"web","Resource":"web+ConfigMap","Order":0,"UID":"01cbb195-f92f-47c9-a385-f0328c8c9493","Hash":"hidden:thu6Kx0uUMhB3eZdM8i0wEou78Da_JpqjHrZbZ7dJGflE4tzajX4VOAzWsX3uAHDbzW9DPUsQIABDqlR8VI-_lfxlE2Ze-VqGqWxShYDVUA","ResourceVersion":"664","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"hidden:2QrDNOJhbYtJJtaS6ikdjXj47ddh6R6OGk3lJn1pL58MzBBMZtr-Gpd5GVY2jjHM","Free":"{}"}'
/mcsync/key/cda4d0c0: !!binary IXNlYWxlZDp2MTpjZGE0ZDBjMDqnGiXYn7bIsZMaDV6ADO6g4KBRkNSd94O6BjX/
/mcsync/lineage/4711: '{"ID":"4711","Head":{"Number":1,"Context":"4711","Created":"2027-01-01T04:33:00.062021386Z","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T04:33:00.062021386Z"},"Account":{"Namespace":"stored"},"Deployment":{"Key":"group/p/dig/theirs/"},"Instantiated":"4711"}'
/mcsync/lineage/followed-jjnnpdgi: '{"ID":"followed-jjnnpdgi","Name":"followed","Head":{"Number":1,"Context":"followed-jjnnpdgi","Created":"2027-01-01T04:32:23.034650551Z","Digest":"4fbac6cdbb9f586768344701d995bc61","Origin":{"Repository":"http://127.0.0.1:42765/team/shop.git","Commit":"a235bf57cd7b33a2c619a15f41861d778b5b95ec","Author":"A Test","Message":"Store it"},"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T04:32:23.034650551Z"}}'
/mcsync/lineage/linked-axasrhas: '{"ID":"linked-axasrhas","Name":"linked","Head":{"Number":1,"Context":"linked-axasrhas","Created":"2027-01-01T04:32:21.999228982Z","Digest":"a16bf10ef33f05ec46a25e9e39fe265f","Uses":{"OwnOutputs":true,"References":[{"Application":"shop","App":"shop"},{"Secret":"linked-password"}]},"HasOutputs":true,"Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}},"Request":{"Run":1,"Operation":"Install","Accepted":"2027-01-01T04:32:21.999228982Z"}}'
/mcsync/lineage/plain-6z6tcop5: '{"ID":"plain-6z6tcop5","Name":"plain","Head":{"Number":2,"Context":"plain-2hp6ff2r","Created":"2027-01-01T04:32:21.336283783Z","Digest":"f9c4e5f5ad1d1484ad41312a3c6404f6","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":1}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T04:32:21.336283783Z"}}'
/mcsync/lineage/shop-lurosggq: '{"ID":"shop-lurosggq","Name":"shop","Head":{"Number":2,"Context":"shop-lql6tilz","Created":"2027-01-01T04:32:21.138567165Z","Digest":"e460fd2f136f946aca580ecf63fbaefb","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T04:32:21.138567165Z"}}'
/mcsync/lineage/suite-7okg6qtd: '{"ID":"suite-7okg6qtd","Name":"suite","Head":{"Number":2,"Context":"suite-2bpr5pkq","Created":"2027-01-01T04:32:21.807570129Z","Digest":"019ceb587565fc780bac7a9d483730f8","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":2}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2027-01-01T04:32:21.807570129Z"}}'
/mcsync/manifest/followed-jjnnpdgi/4ab04b4494164e5b4915e710e5556620: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"followed"}}'
/mcsync/manifest/followed-jjnnpdgi/blob/0d316160b73b6d8f8465cbc684282b4f: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpfljjFPXpJR2HQ1MAfGRkHtBxb1sj1LZjQu85m+306em
    d4FbWQ04tMb9T7ZIZD70AjTDdePtuF8mBZWHNG79yeQfvw4FLY2koiIAfqwKfRs6kkchyy
    kvcbjN8GjO3dt/cmipZRw7M3sxCVxxXQkQEpOddtHA6o6KBTmybVr7brrsnqMXCaMBB7dB
    KdqvUGowSKOKx2J6xNDDGtUnMSAyz46yGfsazT29bB4RnqfpmXKemVvJ9u150K63eDkyC+
    GI18GP0u8ZfmlYnxWeEcXfpcn3keyyga18/D9DJGi1jQkciIY2mYgKSpn9K1kIO2FHjlO5
    w/Rhg5i+1GUNIrCgMggYJWDSvBRbs4RW7F+oZSgy//RWIpuu4/fz/8dFWqk0O0mIWJJMX+
    xMVTIIHpVCSL0VRrqzseCiBE0CBMzuA3H3LWmUNnABVpGBMbwlmvmguhxhxmMzvsQhDQ
/mcsync/manifest/followed-jjnnpdgi/blob/9efd53bd73f29e07e84ac9168b4c4752: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDouYYxxAj1tGhA9udCruXY9csh8cOOJVMZUynDszBnY7N
    n2v28FWG3OCwm2wTQD/+PfEziWe5XfXmTZmURjWHnn4Z3yXYIYDwzXy2KZOY0upF/cgqcv
    iuHhIUtJThqdx5jsEgPI5JKopIhJZxWgBzDnMu8FD/X/OIOX1ulBlxJM
/mcsync/manifest/followed-jjnnpdgi/blob/778e69960138d380c8ebdee0f6a9d23d: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDprs5nKJQwsARmwxiB84K5U/3e4o6ZGVvdxl8Buf4kg7A
    /gQWTI2krQPfQr/miXp5lEyJrZsHSzJNaRErwHnNflN4YP2vRAzWRNSqSnJOYxSSirE3of
    RadpXR6fRPlqUkJfN/KgymtclJslfXnv5eFtoD+RZN1JRZ+wPMSEsLyjA6cM9jlEO2WoY3
    RNz+mROeyllXWVSVEbAFIo+E/8pQ==
/mcsync/manifest/followed-jjnnpdgi/blob/aae6f8d4ab04815e37916e3814744b50: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrT8bi3QC8e4LFi8AnrMWgW+nHgCP3Nc0oPz1gARGLCnC
    Y2WcUr7SAXqRlhB34diq2JmoPheCo0IRlTS9EtsnwobpxuFAVyPlb/BtQdumZaMpbutduN
    lXV8znchApcLCJDt8KJllS5bVrkrWjpCsY+sYHUZb0+niMsUiz05
/mcsync/manifest/followed-jjnnpdgi/blob/b32de3e8a857f67bc1f147f9753e1224: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpXjhwa9dSVsBlZO8cACFRySWf1asDEOasM5hUpHsWKbH
    Ev1wLJYi2rqEJYxAnOy8H8ZeAbUr9ZtI/WODqUbBebDwDkYxbjo11p20yorSRQpzhYAdYs
    dQQzv4uj7JHFYC+WnLlHjr/yaITk7zijn3uzc17pgKZVVKKQk9n3z/4loDTRmIZftg1cmi
    SC1nBBmwThFbL7tslX57wcPZIor36LOc9C8ovF71jR1Q6kXm0J+OqMLHtQvgihXQBN5hZQ
    OcqKMKJCCiQOM0kY
/mcsync/manifest/followed-jjnnpdgi/blob/d6338f24bf849763257e264a8368ee52: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpBxCx2iOaW17WRk+MQrmFKObvFzumomKh8JMvyf0GupH
    S4YgqRJYaUyXKV08wjqRJ1Z6QjYkiOQsyihf8JZUIfTjMh+ZDtV3qFI9AV/5ZqyIeqsaoZ
    lo5pPmloEpr69VaGjw4h9UreGji6s5xIVSvGWwpWd4xHOYyMYOy+obETx9JF1ODr5pL7xA
    /4O/0m4sKt4MMmT4h9pwSRFOGaRTUN6V2Zo+oGERzEjOXeKI2M5mfGuNXh9Icp4r/VwOTx
    Wp56fWHjByB+8LFzu2qtJUNb3+DhqE1SCQh8xPJS8txoRsInOEyRloEt1psZRJraodUkgb
    wndj8MYkRx950t+r3e6Qs=
/mcsync/manifest/linked-axasrhas/7c2011f5c2fce51d50563354cb009317: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpFdtyWeqNEWSd4vBZMlu3bXTCii//gcJgIc66LYPmawj
    dRMNC2zezuRD1UqDCPotBCokCOwDudgQxwu+6RrSbaKEP86h0+jWWFIJdQBhJP+C0zkgm/
    QHfhNRCtfO7WTTDnuC+3CuH1iauWAjmdW+fT4+chuc5iojXTjBDTBoVmf5lDb1cMdfdpVz
    M7c0dj
/mcsync/manifest/linked-axasrhas/339752e3da3cc72831f7197256033b3c: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpl1YfbiA87GCaMoxTjPpDkAClv4yTJJGDK3jwKTuZ0EY
    QipsBFXS9te7cf3RhPQjmP/JVLxCYpnGQ6AXU/Wa/X0pE6fkzyutXd6wpyR5LX1fW6PPvT
    lqDZ9bdiYVei/qdDPdqL52z+dWLeZ759EQAU29FILATnvaYE6BW59ZE=
/mcsync/manifest/linked-axasrhas/blob/0b4bcc3f44068eb98faf6eab70ecfa7c: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqXDIWVQcWeVhY3jKdwyGCBhfxTP4I17dYQWMO3ktG1Ii
    OeU0uVM3fApjoQ9s22SyeFoxtUAmjKajQReL1k+Q9tdbw3NGRtdTnH6L7CDD/QR7/tg88O
    Xp9oF4SS6mHaVjx4b1cCUSUlGaH9BFDiZAmKLX/64++UzxeVR+yF0ZATJyYOtvSSVR0Dfn
    Lnlw2WMThsgekNoCOU+v6nNL+RyR2igJIkJbeuRdejsYLw15cSbTvMAJVbwZLKjZ/Jxc5n
    ebf5z96boxeqsNItvo+6CQFGzesEnc1wzPnGbiUAodqGLl9wDeVpjmv1cDm9MuEPSj3iUH
    7SXvzR7zI4z0OKnv34RBFlTG0sm7aB5pLZ+qbIx8vj2TZi1TS7LpIuU3p2EhdfWdu1hG3n
    qNA8/bfJoBwzqbW5Uj6qlFQcmjSy2F1QyYbP3suRVIJwV1uEyR6QOrghXqbbD4K9jY9/Ml
    mVmdXOpJ7E6bIae+WfN/gEc68=
/mcsync/manifest/linked-axasrhas/blob/6ce0ff4b253e5fb2dc2d461d09fc9374: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDr2Fp181Wkyg2Ou7kpTleio7thTzoDQMgrP4yT7CN8+of
    Z73aEHEh3HbuY9C0W3Q88INitK5FBp769fvj2/V014cD/4sgXclt/NlkWmOYjVSMTe67Zp
    UsxAD+PZl8WaYbGMfkqWWMYmpZ5ZA86bC9yy7nxvVGLlhv87vJIOTtL4DeJNo+9zI+qemq
    RSNhTLffKSTsDDfKaRIkBV0G2Q7JTX5/DmKDZ/dMEUCMT+AAn7YVSreZlzl7rmOVDSrdV6
    17NZhrDcRhlo0OqOUFKB1hTgfSBQaBg39/lgx+O0Y4VbMYx84pk5ehTFO+cPkDB3SKcNUJ
    QhTfgDel97XXW3boEKsFhfWQafvGEWtJqEQpA/TT0GUb/JPN8JGrSF6CBuINxn5nhN7kbR
    78TpOOHw44L7rSIcgw==
/mcsync/manifest/linked-axasrhas/blob/7ed8b800eef80057efaa0f77bb95b543: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrurrBHCyiEfNfqAgaxJ0MtepDLAux5Jlzm+XzXQiq31u
    b+Yqw4bi0OsPUMokk9kz+QstIL5FNC62eiilcpwlFOz9lEJ23jeg8/otekwhkiYlg6HvoQ
    fJikow8obqrE7FRrn3YC4gglnH4pZrkeaozuKM9xC6Aht4FQrH5PWPxPaTCyQdLqUKSPlC
    lXK4rr5QuBTZhr3khgTc3GCcYO
/mcsync/manifest/linked-axasrhas/blob/288c7e6ff4eb2ee1cdd713ac7f595f79: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpMbrT6wrLOJwgxFTUTZdfThAso17nTejDQUH6E7xWMjt
    KrnqU0dHQedLqLqg30RqQP1Xo0COS97DCLte7vyjMN0G8Z3DtRDyN7GVesWP94UWAJu68s
    /p/q32adJYgjSsSZ276jXcII4jXPoQ5vtqGkWHK3OSuvPfqgWVvlzyfFU98x
/mcsync/manifest/linked-axasrhas/blob/589f7d2e0e8dd946634b019237b00f11: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrWtHmk2PbB1f74yB7i/jYYfJb6bmWqiaa3wYnSSL5UeH
    kwLh5wDgMsCivLljqIhWdQNxQVhfD2FiTGKNNPqELkYR8bD4dYiFk7B6qq+eVjQC+QWXNY
    k+d3+H8LmpLvnASz2+1tLJSQ0caI0ed/gmvXDjfjatbZmIYr05GZwsYOEfUUKV80fpH7IX
    ixqiFMB3bZqIMWIk3SkRbhAfwi/1SLWhxvAKtBtDjhWQEOUqHySf1e4jV9lzwBe5Vo+Kh9
    WglhMitow6+49yRTnkKNV767oBpcp6an
/mcsync/manifest/linked-axasrhas/blob/6838f4bba29c160b954067dbc65a5fdb: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDp72c9qnbXgFXG0ilk6thhcim1yoWEbUO7MieXZcmpnjm
    EYyykNgYjiq9uop4CRe52Uaztf718RkhC0IOJMRceVM2XwD2DxwIEpVHSo83HJkgUiOthC
    JTzc0NplnWEOqb9qu65BsnKXvCCE/8ZAhRCx6RLBaYF7ouODB80RlMEmc7hYYbNFGUgGvD
    sfm4JsroELTfC9ZR3A5PpudRjPMNpsA+P1EBgbTrto1hSmYAYqPoZXUIeXGq8BVs/FQb+r
    938OWwRpCM+lEd4lwMtrY0Sgk6uuhArzujAFTAIWK4RiP32R/kMVQnMfqqgCe58ocuON2Q
    rwdEliI72FtUYpQbB6dZsNU7in7aHSAah1TgKnxp2eUPcZ1U3CKd2zem7W/XgfYMqaND7I
    /vr0eh++fAPzpmI4Z3pIswEqBJNaK+P2ahX3ORNLXZWCFujm/fDfDVFJxrumXXavoGuzF5
    5BhiBf9tZJvn3uvCnB8GiFqGSU8Idtwen93h8sONIi5MgT66Tr7ibsLeV/b7ZF33cVIkLi
    jRdVqhWtT6iPA1ja4UHIq/ZjBY8jLV0uIYzwoYF5LI2cx3fCchyuH9439uBKsRujeDNCnr
    t2328dzPI9s2nZb994lYow8btNqJmIRaDESz+KT/H3/pLjXTvVjZQ82O8Ys1t/6n5foQCN
    jW2TocJS82j3/OHnOk7oOPUQ1XPxbNnNyoyUTcE4suQa3RBEVX5eZq+iLwDLC/4Lchuiyt
    lS
/mcsync/manifest/linked-axasrhas/blob/a5b5ca0ae5de1a6bb41a0dde2938f72c: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpR/px+zbsKU03CHyaqFN74whqjpxFwjlsHYGua4Exlm4
    8Awj2SomKxIlVOztn+6foVhfncmpX0wROdFuEZaZmomubZvhvpO4DQGjuRzsMuUaQcGnPh
    wv0vo7vIiwwytd/Uht+Q0xjseZ5e+qeMCGh0lroAhvfPtMvxIqOLs8xZ4UpjAdu69AkWxi
    A2FTHBU6dkwget+vGQyaA5e76Oe3fi367P1Utn0C898J1snmMwG4H/3Ue8X3H9MmRmYRm8
    Wz9uTYqwCaIbo/bQDFf5rS/DidakUjxKaUweZBSo3+v4hZIHERh8LR5op+eSfdihuQwm36
    Qe50oz7y8PtcvGRy4ow2z6S2SRBQ1bUW8Gm69YiQ==
/mcsync/manifest/linked-axasrhas/blob/aefc5c6c3709eb1c994f10455ddf0afc: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqin60fORycdB1FAOKfY37fvAt6/nW8H0ISWj/7hOD/gk
    /TOzYS0mVmJPbu/y2NtZU5Hxi2q8DIOx+fDUWyqYBTKsHsRovcuDlOkv5pEAi659NsZ841
    SEDHqMPF9Zvp6oaeu0/nCDoUI1tDwSJbCnvANFd5+KEdfkL0w0V3CkJJjgUK3A2ZvpJATu
    IuzJ/8I/UyqNcFno+1kAjm0PGu695QxX4GgATztipP7P1KcHf3kZ95QYOZNqTw6qifpqbY
    SeNryFIaWCcPH+hZcoacQGCR1LNFJXVPrg+qPF3liYFauLxDmFoP7A4cphfjnJxX2N4PVg
    URaZob1bur4G3cQkFBm2YIvh+lHuY3Uo3sMeHdQUNl6RecaHOInzCz83dOIXQjnp1MuY7f
    sqQbEYGgWQ==
/mcsync/manifest/plain-6z6tcop5/4b3b354c3e501e7557a4bd675284723f: '{"apiVersion":"v1","data":{"key":"2"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-6z6tcop5/b3ab2722a27a0d3fbfeb817d071ff2bf: '{"apiVersion":"v1","data":{"key":"1"},"kind":"ConfigMap","metadata":{"name":"plain"}}'
/mcsync/manifest/plain-6z6tcop5/blob/7cbb46ddddf9d875b02ed0972398f459: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrVXoS0J+1xBGLM4lF8IO98eqsizZsJwQmg7T2G6UPsXl
    v8LnQbVfNV5B9cDM+ld0JfmppcnHRBYj4heOHKZcD4WykoqOOm9Vo22/PfXw0Zu8sdZwz8
    JBAo0oHw3nwqhSReCfW5Iv08mXwu5mSSBaeqbNdMxOoOvxW2
/mcsync/manifest/plain-6z6tcop5/blob/35e68b457fec12bef77222b0cf17dff5: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpwT+c/Ni/gcrszqNwNb5pA/F/QOa6PT4b57ozAk5LXg3
    uvAY4Q6hSrJqAtrIpX8EdB+gnG2/B1m0DjqmHnih1fGJ+qHDVBV9AZCPuBFqYtLXXU7hMs
    WaOooMLVCJLyGb8BV8MX1QiSeekMQyjnpoNubxDXXifsJH6FaO5vLfkK6vKY1EeqQ7H1bt
    9L71U9IwI15CSIyA8gOgV0Epws6unJ3qbV+1LPdK+oGzo8APmn80iRSySbBrjAD+Jk50aW
    W0zTb8DiRvUmDVTYGxtx6xqPMaE/O00MgE/SE/2lCEkyBCIzZ55riwCfFN8Q8z3EVJbbFy
    AHgBAg8EfMiyg=
/mcsync/manifest/plain-6z6tcop5/blob/76b7e823226b51f8a0478f9a413e3c86: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqo29BpVSEtJ7sFkWQ1/XirWmBhIYx8pckL/DDhVLuMRT
    3msdvJBIpSuMXkuNX3ANoTgNSDSGo8QY2sNCpBf5rOspomkpbDFeIF0BGgLXI4jrefHocK
    Q6/gUBhDvaQfIQYBjPMSlyFx+gF10bSsExIXAA6P6Us2mdRe
/mcsync/manifest/plain-6z6tcop5/blob/623c86f431faa39de924b6ca23849435: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDo7WZX6RnaPtUGXrsAPS3a9gGd/EJ0DcrhL8NlfYaV6rk
    Px2dyWRc2Rw5ZvcWmZhQ7xEQwiy8brKfTE4AxI8nO8HyNKYupV71vWdFXWs5WH7dhW3lUH
    0M1+FUvvhi9KFuuvRe9GJRbITqS0A6prgAPwcDQ7aiJFfJU2n396IQZKRwlDp0/9Qkt7fP
    Xi0ZyOtZbqZCuV6CYyzaQrZ7wF7TmNiCfHuPfybFs1PAHbRDQKaWAJYbjv1hqKKHn3Vrbg
    /LCbFKXALqqmgVO7xqlX0giAqBNKD9UQerjBb1NjklJTx/58XX2b34NJXZ4ulUQe9GP0+3
    l5jtLqxZ5zNqf1/m4fx/sW6WAmWTRE1iXi4v7a89T2kFuzxdyYVS//xUT8eFqRVdauVMxV
    fc1upS9xyGu2oyvSRp5qCEiWGcXigqDmsNKyfrhRN4+G1OZTsfLpwxaSLBhCYXQ=
/mcsync/manifest/plain-6z6tcop5/blob/25215ef9effe5793366c163243739b94: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrsU1KWHiq6wZbephk6v2q4cHWsSuf2lJTRJRg4VNNQx1
    ojfRztrOe2pJ07hiO+0bKr3ZaU50GaHezcY+7mvC9hvXVLSoHbpk7Fe/ZQ+fTQ0+oqxiR5
    JCMwsHNin+lz0Z2iwbiB8euDNmUQe9SzB3ZFJuwDRqt+0/huNO0=
/mcsync/manifest/plain-6z6tcop5/blob/c574fc0bed092162257b55061357ffa4: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqesdJBDHJKsV+pbe/efWQvBNgbyY77uBt0HCm29qAyvY
    xD8HjsO5aEBH6F10MIKqPK3Tdc/pjUfkxF2YCUvnSwXrf2trRlpHEI3YRpGOlVqj04hwsP
    5m7EziCITZc54fWdVx+RyUPMGQBC9tnMgCJhDw1EJ+Ut699LabHT/HBTCj2nf74eYYo+No
    HMiw/e7q2A/EyJYsyAtFFDFsg=
/mcsync/manifest/plain-6z6tcop5/blob/d7fe5b6bc274cb438c0093ca889bb724: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDr3Rppmk1jJa8pbzv3t644GbE5lF0MpHUaj08xJLCQEDO
    KiN3LZfFGwesXKxarzNf6Hu/dIJtj33i1i0WYsqMxtaS5AJSdM4JJ6oiRiHQ0/QzRUC9oL
    J+n8ByN0Q53NBK3GOA0Z6GGXmk0qIhxkKx/a3C5rBLCebn5k0UavUtIIpIE2YiVnfXkRg3
    grVXuP1uyDZTnG/ss/c72wpAQ=
/mcsync/manifest/plain-6z6tcop5/blob/d47d056b6e985d0d82a07bbabcf97a05: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDopbwC6K7pGGhR4hh8FGQFM35wyIT6erwBKDDLe0c40pC
    uzyPb6NnJgKBNPuXGg5EcrSoo0r6N4wnWett66c7NBcYlk2dqYvfgEgpkpBJn84wFiUeIl
    jAAvZN6CCdyuafCLn3W+7t/dIs307ytfgYwSVVFW0gFzK0vw8+LrKHSE4P04wx0Pi6ih/w
    Owf4WDdiM7V1GsXsACS55viJpWvYoZV/0d2CsCPoRFG5/K6JKzn1+0eav6TaTe5V+qWMch
    EzGF50c7ydzB57sKE//FYqBfmPBM6gwz7KzmlY3nDFCeqJqyqJYOQb7buXwpOz53Z6Wg7q
    ZuVd3n7C/PfQq3
/mcsync/manifest/plain-6z6tcop5/blob/d93acd6f8ea901e2ba7dd393fb9abd36: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqseckCK+B1s7kmUVYwHF7x6hm+k2nSY0yHsR8j4KJIdw
    VZ35rplJaxZyepGioaJ6EFxEsoJDFoZScE+8fm1lzIMgwk960QdFeip528QYMrxaZQ8LDG
    LC2hMcSkTJVdccfTVprfrObUo7zG6+5Tn2/Ke4OrZRuhJixXNos17ccUaWe++XF1uDxMCf
    KAQ2EMdoV722Xvn2Rd3vNdxNe7b93sFVkX/hqFpEpoxE4RltOxznQkVT8UP+PVMo0pfHoL
    3cdKCXqhfiASVw==
/mcsync/manifest/plain-6z6tcop5/blob/fab98c30ebb951518dcbe00a376db7c4: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDocOlhObcF+Vc0i7P48UlV7x6r+qC3TRKtuy2ciXGzh6+
    eABF67fhROo+pmVvBP8bUcVMTtXYmY8WAefFtcUcElxQmKKxNpVcNx1X4MA4OhmVnuhU9s
    VscOrIZv1Y5bj+GzfrWE1a4uqDeByU+v3hbFRUQ3c46dmJq5vg8C9OObxZvRZhkwh0HISO
    QFAeIZg330O/WAUPrlmnfShgz3tMmigOgnrAOxZvRzjwXLAIBykSk4Md5V4Aa16dTh3y5G
    7Bb9c5+RQ6B10dQqpOlvlWqAREskjYdJHBzcKsnOB/V1ijDEZhN3ZYmugpsl/8aroXFbpS
    cnQBWoz6yqiEpvHJIvDXaPrITO8zGEX1ygobk3fNi5s/4OMCxj8ue1KNiidPhzmMNbmALB
    51QIAL+GYLnycU6dlYPXcxnlbIdPvEvEQKjntSg1TmlW2A5dUZSNVVB1YBw=
/mcsync/manifest/shop-lurosggq/7db2f970d4637112545300e3933d33cb: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqBZS/GcTMD1UWTJODdUy9VbBRYitDf8pR/q1uOXk19Zc
    MnOfOP8LvtfTWgNw+MI6cuNjgErM7+RhTdEbo938k6g292XFWykpZjFzoshrgsXInJUEP/
    viKm60yw1kAGe+xoJT8oStMbAeJ8bQsjHWS7oRZu8Ot45IlsLoCaB8zB5acnfStWIgTKmI
    e81Q==
/mcsync/manifest/shop-lurosggq/08bff64ab18cc0e318a57acf9047f40f: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrQcVb+B6oIywdoxq8qC+uhtMV8SzGst0g2Smm5HxCB13
    CCQPpsb9yTA9G2Rk+bzIqwzpFSBFUyAVbNWqjYjFMpIPNusrfLUpacoE09VLdEwtAdCVv9
    jC182IetpNyNzMOtDu7O5gsorL5IvUjZy+93
/mcsync/manifest/shop-lurosggq/9c3dca5fc4aaab90f653370e60a33913: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqTRs8LY7S30WdlNKsKga1YrJftsIQmCtyXI3iEzfSgr8
    tQE15NZ0CrrO96WwtVNoEoEx8Y9QhuH7nRCVm+98lgdEEoxmQsEBltmwc5/sV9dk8EkTzV
    6s3ZLdN9aeG8JRaQv+cBlbEyljMHerPEap6g
/mcsync/manifest/shop-lurosggq/blob/0cf3973b9b596b6f5acf39c67b5fa216: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDoief6JrSH6SqyMJQMSxTkuTV1GMlqY5C5uQykxGZ83dG
    wjaIB3M3B82770QHTFjMp1CeXsjxxGGPCu/FF0Md7ylSezwezGHeK0KfjOKDoEr29g0xZy
    ExVRim91tL0tXfmXTHX1bRigsrvuk/yjrJrtfbzd9pboMsjnV06Aexc3HpzcckYJXSGzHq
    o+YcikRTWQmagWVzckw/+EXdVTVj2g6sKIKQkwY0F//+lWIj7EbHOp98RzO2v6Qao4QW1B
    4w4viihYMD9xNNyNFsqSfdRk70NliGr9fZyI4O1d7r/3K3H3ZXoK7RXjckdNNWEwZiaeuI
    6TJia37vzeYMOIbW0=
/mcsync/manifest/shop-lurosggq/blob/4fe676228063bf666b58eccd36e9c4c5: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDoJG5Dn2RJ+lNXDMGjN1tCiwturwyOj1Mqn52+4wKF26X
    LLWSPbIAywUOcm1uJlzuSAUaGpiAS/OUFXWCGV5X6lP/65voteJkdCaZ+Mggx01mL3TiP5
    iqio83UXJawPFgdO1bHbRydtgdNWW/xUaUM4FcWPehDjcYVcO0OgRbq+9/VFXyTuFKU3R/
    QPJrzqyBKa0BxGmxUwFiY+V0IAI1BvmDiiZJvUfk6ztFMBDNrS/xsee/o+7Ar9tw0VForY
    DIrzXQjJghji
/mcsync/manifest/shop-lurosggq/blob/9a2919f07417ff5e88251ac7d3b1e5e0: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrPI+5polQv8i76kIjOTMLcik/PMxsH8veckArhB+mj98
    sSOSt+t83kIXiS06cZB3bSA7uEIPYy8rfSriR33QLPhRZe0rmGvB0gzwwO6EUJ062kIxPq
    SkwsZy7l/zA1qiCseXXKnKBz9678bzwcgu/T+q6n+ki9xImeLfS4JtyGN9joHK0RMRlJr9
    /7+9PuHCdp+FeMV8knNPbQhXs829E6+2amXxvekvz9R68TYjLrP5gUmmh+UYnrQDlEPaKm
    jnBqAyTGetvGhnOMnXmn+L8KYIIwz8Yd1oLqscC9Oxt3wC8AldqnraLKEbjM9WnA+QEHPM
    socdxqWqnldyTinHzOHmVKeK7iB3uGdwjonV3g6OA3Vy8tyL0BjA6YdU0XEL3QEj4xO9bH
    nlsnSAwx2o+Oc+71G6FD7cOevuB8oRsqZlW3eX2/SB0kua/7AyYKD/fRF6j2EO4Lh8JpET
    IBGa7sR5qQb0QgOMjx3pti7mxw49Qs7zNI60MiOu9XKw==
/mcsync/manifest/shop-lurosggq/blob/9ab5081bbbdabdad00e5828b94dc815d: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDoHg5h/rCef+2l5CYj3G/5njdjtfbkhdXmAFZWEwBwRTW
    6bRNG4FdBShPm0FDSFh1rp3BlNq2SpQFK2UHZ3JhINvhXSedg2cQQ+86DhZQ6RMM0jGDde
    Jd2BjROBz1B/K/1UYOfF4JAV2mJfso47Iq9JXvw+NU+RH5i84XpPg+k2fIMftvmciAfiZM
    Cpcn7IavfF1WybSJh5q6VD16pSs8utVJoXT1M=
/mcsync/manifest/shop-lurosggq/blob/64e9b51822ef70534ab6ee13346ed004: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpTQIPh3VKoIQxTrDYMDJyu8fooPpOAp3Yx1R19gEJ8Cx
    WaToOXtXSjU72WB4smSAdEFWTCJUfsDEtukiqUxWg8t+w4e9JyVWHGmPvBP3N6aSpp7M7h
    i95iJFcXWHfmUV71rO6nDiPhD7fdWy5xFwmoN8bRfRlmyaqxRMk9o1mG5KvycpCu7EidXa
    igXst8msNxPxhjojGG
/mcsync/manifest/shop-lurosggq/blob/523d103c4ddcb46d7d66e01342cd1640: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrexSQ41YKhwkpErUR9Hh3s6rk5rTyqmOKtgQrR6NHvYy
    0teArPgvbMklazGtHpCPl1WfiUxV1LbH46bjk55ERPswQrYgVwP+tXM7M+Q93zKqIOuvOx
    YbHXtAP6oTMtbSOlZwNXvyw4rCzKtnB/CSMg87xN8cczHGm15kTx+Ckmr9ZlrrDwK2oGoj
    Uz8nldxH3km0a1dNkX
/mcsync/manifest/shop-lurosggq/blob/586b8c5881fbb5174072df9b2b652457: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDq93RTWBlY9R+DnrCNivcIcY9yrbTROa0Zu5iVaxuEnN1
    7HnJV6P7HxIaUXZVtV8LCEe6bGxyzLpLe2KMV4LqKMKt7vKyM8015LUzNwlWZm+FrpBSoi
    o9gv7fkmwEdhr6LfKv/5FZnq+zNDfXMMml9Dy4JMeplujVvPb8tZhzcxVUwvFuIgfWf6B/
    b+Ui+DzOI4K43ehRoPf0Aj
/mcsync/manifest/shop-lurosggq/blob/30705bab698d790d3439924c9e8168fc: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDodb9zfhIIUbt3mSPyRm2Fjsh3FsaCRMBiKxwU956wB60
    1ZUdmdW04U4ZakTpoUcLKjk4rNr28QAAJVY5pb6jL95wHjHhJy2WZH4WeNc2JHVb7l/zRT
    oCbbYZhXpc9CLkSHMkhXZNFJfbhUrdr0tx3LZQczGklYQsFjkdT3ZjRnscCqON7DZPBIFP
    b5bhLd62+kbDT1seWSFmSf
/mcsync/manifest/shop-lurosggq/blob/6774272bce62851c2e93a1b1f23213b3: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqArWMC+quDqGxpHjUgCk3MmLFzgpwoPLKCFvOYkCytWP
    f4eTtpD7SAeoM3FUHJq28ilJ3rq2brmUdTVmMQz67++VZ5N0Qo+xBLJaLLF+Ud7Wael/UH
    TtAVPVa7Ff3XroQR3XmYDJNbu6n8xINZGyGf3SSOigiqApNqo/qrEXpnRc9ftPR0Ep2fsB
    iB39pOb1UFfzUCwtFkxhDolVd13v6q1m1+bVQ=
/mcsync/manifest/shop-lurosggq/blob/a5da0df79ed6bdc1eb3294350d33e595: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqPS807rvt/3dNGhmFnsqk+WxkaVE6llCKCvmh9Ph2UGV
    nnU8A6wvZN6gtZlr1ctsTi2Ft3wnqyFkrQpHbJrlWr4dhtTC93wNm2QBL6DufxcQVxoQCK
    RJ2df+Uqrpbh1wuMk4XwL0sBPq0mpvPmQiLNIxZW1pKzGTY2WAnWV2M2DwmNkUmYS1QPYR
    Cx8DkkPlM0NXVi5NhgqVuGBkg+97ZZ82PHf/NU3lIfFPIMwL14AaaA70IX68wzIUvheh64
    w9SRoW5EJxriS87s6yjs3vLdtL+WXy7TSQhZZ6VQHAxRAQh9jQRmGE4ixlacGg9QpuNj9p
    Xe8id3xDHqSFy4Zx9y7LW2X7ocz16rdLHIT9SzM6y5pef/MRNX/a4FrUNWsrz9smAHQRlI
    z5wjBYXct6S9S0sHcrBac03iSXIhxFpVYqS4JI1ubS9YIdz6nCnwmTUFmUQntijozf8bg9
    R1A4/+vfc0/Ujz0UUQzEtcPmk73FfU3PN+CesLJgNy
/mcsync/manifest/shop-lurosggq/blob/ac1f555ab5b2c8f4f27039b5ca514904: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrTso0aEtlujWOW2RcUThp3M34CKHOnh32NO0u5EKaZz0
    O295nBLZe0gnBien7US7MpybWpWgHZCaNBorW3XtXJI5O3ZdX0lul+OSN4TxZkVURpbtXo
    V0IHqf6c17gP6Hd5u/FcVkag40toJ+8KnnkVstUa8U+Jos83n0SWvE9MZC3hs8iRBv7FbG
    YWBlU5tsBqVRIziFcruQZJX8ohq3VdoYI3iABVpsJX6L1KVPD4fm7vZw5796mBuetRfsvt
    CstPXj9xI4XLtWgJxZbZhaCok760umDLXlxfyWbPypv9TZPHPAhYUNyRx+LP2djORIP1Ti
    NMxw7T123jMYGsW4D7
/mcsync/manifest/shop-lurosggq/f6f8e84eb03fc87db58c447f9f4c07ef: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpvsmcXEAU1viHB0OdM7Hy+/0fyk++hfIwe8kAfN+djTJ
    QLuiOdUXoI89Ra2XRWiW4+VR80BNk66MKNOpEGeqFiNJbQPkBXU2NFFCg7ZkLf1oHBnESx
    DYgMtgYjCNkPU57fD2tVdnz0oBgynbc+q5x3M3XQeik9HgiAEb/ZC+9uER8EzdzjL1gCBL
    QYUQ==
/mcsync/manifest/suite-7okg6qtd/50334d5af5b1cda57c9314d4baf38edf: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDoDE+g9IToofrcVkOFwPxXLYVMd9PWvl5yHMJE8YRcBAK
    hZzoesFHcxZbogJ3RSgPl3fSR4cs8jIZfj1tMcV6GP3jsE1XIu+OGj5NM1WIpC+PkyxPZK
    mRDkISBaAIjBd2ZEVmCID0T/iKLzTQSQsUKafo5X6QfTCVtowgNToQ==
/mcsync/manifest/suite-7okg6qtd/50361a7d6c8d05175cc70c257db80515: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDp/ROMRD7QRZer7++Eo0iPEXn102cexiy43FiwLopNeE3
    BhHZOQAowzYsyTMCdgrux8J32TS4+JG8/ZzOzpXHQ9VvFLWHxpkktu11wjAZf2gBoAZ0NU
    BjvsAV+Th9Zq2cOvUERzZABGU5tOGEuCQFbFyNPspLzR6m7O0hutvQ==
/mcsync/manifest/suite-7okg6qtd/blob/1b0d776d5b84c3fd3b13c636b92d1662: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDoWtP9wj6LaeKEb9+2BMrzjv0Dyd2IapXpoCVegZb0RD0
    dV+BWvdM946lXfkaYAHBP/Vqfn+3SE1djx7FQRlw4v9gMl/kCNfeqmHiSALuElnGdgwoPb
    BcboENsZpuAv2yFlfELf7rJb+yrE9edF36E745/8AjNMTvPdrkaGiK1nTOWhkZzjzYeiy7
    Bj
/mcsync/manifest/suite-7okg6qtd/blob/5f1daed56507a4fe24692c9c3a12a41c: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrwGyiQlrCStf5mtP1l8qi2W5cLqheVY5w7JH5ImASEp2
    CRDHsMK+6v0hKIMntuowzWbWcNW3929WG73HGprBd2nYz69T8XjSFN47pkL+myuGK51wiK
    PJ/pW4cG1qht4R/4qOFYHCLk6vRikebmI2gHjnLAcoVEhteLaXMT0K9/JiDeA/03EmBULf
    umQqAQKeoGq8E=
/mcsync/manifest/suite-7okg6qtd/blob/6f1a24fbfa73cfcbdd04c52a7e42bf36: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqfzcuOsuuh3qtJv0OXI9ETSagmvvb0qPGFCVPolcKx7B
    cjmMPtrxTZoo9tbglKcc9dfGXPDnRMtFIByOxF0pW2USMuTFcRaXMLso/XsX04qo+pB0jr
    Rg==
/mcsync/manifest/suite-7okg6qtd/blob/9f961419ace327acd51d761f09a9b87f: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqaM3wNF9hxrBQgknpuLIhvDKVFG+Bow3mL3A3QYgUtkg
    wV3nPtLnQFGNGrCuuKcTqnoMsXH9FLnV44gC/oMYAmRx3573R+SBqAQJRrrmxYvNys6LDg
    Xz1P7SdWraMccPQcBaltCrNlwq/aUnW3TXhY63dOvg8VWmOv42s8PlyWWrhwaJWAPihbtL
    p5VrLVgJohcyugt4gmYnXSlh+xOpiThuUoAt0LJYTZaT6HEZY5Uy8Gf0F8rPSKTd3rPBna
    4WuFvh6RLgEAen2vBDc30Tu3xA4GNioqKct2ciRVvZS8yIM8ztTNcjm1Mlj0+HTF83GUpf
    NvBfD1QKUx6xdGNabl20L63QdAZrsZTCPNXeGmn7q3gCB3Ct+hmrO2n1yfTLwmopYi8neZ
    PtV2oNIeR1RJaAlg+EZGCRRYWMKtLngRVdgpBxxTeCg72q/8zxAt/Y4a6u5EBZyKxs5Gdg
    Knjxp4UIonzxCmjElwmW4IljcNKrHLWum/8PvGpm1KEaRr8IStZ1r1an1kT1H3qdEOiRaL
    iCkAChMN6ROBQohLbqW2U/dxowL+OEMxws0MJ5rsNXgeDOF34CzfPAHw30kBh7iYaWoT
/mcsync/manifest/suite-7okg6qtd/blob/386c08f7d633c42cf4026d62ca0349cc: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrRKNpaRz4JfLW3dH2VWz/pSYoic7GzSrVxlNpsMZ4a9/
    pQh7ufLdgDonOa5+NHx7GLbD3uDATZGTvtOs9e523i1HfyiCdX3IvmfrJlb1XhAlMsrVhX
    8xoYiBy0uh6WIrRjTQuezay638A4G+4vGIwGHk1la1GIiVB52W8XmeIrT/43v745qZOg2A
    ==
/mcsync/manifest/suite-7okg6qtd/blob/3836befa578ec133226ac83d1239be73: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDo8jRpVnWvnbFSDtefpAx3WpObz+2yTKeiyqCea08kqCh
    +PWBdzyAlpZowR8W8UFuiYt+3FCFRAPQXGk2gyad9/aV+kB9peEeYLFqrCebhvbZk7JTjd
    syrgOdqDlWpLIR4jJAD2dXSM6l4hnHtJkUhCJ8aQEaz1+usTMwPMue5W/Ju7Ad0sUr6xtb
    rjmWyOx9h+YkvP4ubh9jkYFuVvw9i5zEQw9WhTnCcoOEjvCQxxoKpwjc4xFhd2jF5l91iG
    la4QwNFwmJ/THjfw4ifhnCAwroyaAgAaNRGWcUkmwjUjpcr9IBJ+tE47MawZInloyiplWl
    bXxH2kWa9c65VFk7OHHC8UR5fZ0hxeyJU8fUM66Nuz6mWexzMwLmhhjN019U/osIdPc5yU
    mKCTMrsonqNA6X2qy6fmjBAlEopbKPA3Y0Ihov+mb6+fs/i5jw0=
/mcsync/manifest/suite-7okg6qtd/blob/0686171877b8cc1547b5ff96054d7388: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpU1LOsvIiBSx8+cBBCYtdHLgbmvN+ZubY3w3XUi7Q91Z
    G9go8nE1hCJLUy38tsy4DAIFb/Z+mv2gqpAmag/ecLm5pzFgtTFmsfwh2dHKHRMsGu68wP
    dwDHLh7brSXBHFKbdMA5WoM52Ryyv85TW48rPH3Ig20GPiYZkTVvhxvFYiHP1uNQlVkrWJ
    Tu/wI134gjMY9jxfeuNKuDHTHBzez008S1jSM5R5HBZnOordQmlOo5fFAlSy3LV9qSLlCH
    QUdV2pgaalej2JdoE1MMN75g2BaMxbb9dOyrxBN09Nu4KSTa8VzosS+Cms9ave934Yda5M
    sMfDTt5zNaECvDawbTPN6fT+NrW31b7dDung8PAhtYshAhrGAlqxZEd6h0MbsVlUEaSLng
    vxx7HNmKq2nVTbGWY+NOi7C7oRBDntmCg+U4cp+sO2HSzI8WuiiBikwM4xtnFvWzC6fvna
    hWR2kfXlXFf3y1oGOh6aLuMJj9KrKdmCOzEuTFb/nOdXdPgiaMUa85kgF1RArMIMO0z5d+
    g3Yrz14uBjrsCABXuq+c4wfNWFvpybsV
/mcsync/manifest/suite-7okg6qtd/blob/13033522814982bc0c4c28be6705ac10: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpOFvTxclqD+SLWBGPGthfcWnkG0iyP6mD1ghxDPhc14Q
    jjQczAY10mjEss52ZLGZ9j1b1Nbz9GgHT2oUoE3/+WBK1EZxkPhdLcKXs+1HkTs53xT4Ju
    kAMK54RZJBsQ2wrgd2yaG6QX0owqs2ewdv1hS6DkYI6NmfiGfRFGZ5ciLOTwuEICqzo/H6
    sN6xQ8RyQTRXjfBv7NXmNSnAxmz/cJVLkHq9zE8WsraW4tj85KfcpxIQWOXqPipmPOOPE6
    To3o+wFP2JdUmd4P8JVJJknL0AMbrNcd46gXCUQXzM5undbzA7q3bH8qCZo10sRqiKMRff
    O66S5/1XN65b3BgfZaNgLxLOTq9JefEwXgZTrh8Tv6WpYfP1JqicOgaWNE7+8lJIfMvmIz
    oMBfKlXQAVnuH/z8dZU/p9kqeIvr8AIKkLmnLEq5h/7ctAHBUiq7DcW/Jb/TM+hIMjkj1E
    +VVN2Sw0447QT2FTSpoFHzJJoehd4veAp2Vc3pYXzmP/8vSOkyOMRmhXqWZalOzynrUk5s
    ZArFAKwEIua1AykXzd0j7lNjRncwmCM/ITePhbsNjJ9k/eI3kAz+51c2t4R36bzsleeLJ5
    nBUf9JlP/ixhHujOwW17pdhn86ei2sFXMJyyHuAH5tdcgnEYO97faUG/UooyenTY3YfRY7
    kVmPpD1wjVj8vo8FMeA5noEGlBrMmstQ0hU08/a+qozDt/h2tlF9XEM8pjvU2exB98sY7f
    UZBLXu3Dzc106E3H5e1vZPApQrGX4j
/mcsync/manifest/suite-7okg6qtd/blob/ca31f1fb814e5d97934eda228611686c: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrOlOwcZfCC6sIcNc7lpwPom8XGv4uNUb/U92ffrWUY86
    2qlDuUqxgf87QW4FXtwW7i6kzAQQr+UdF2g9ozzPDjkax9mDds+ewSi/R9GJTKxfgMQAri
    YJh0wUKCY5ZXt+Lkag0inFxHm1exbTvrd/Fe+8TgVcN9gTHSPAXinkgyiwsckw7zqFFaVb
    7E6DMcjIrWFWo2rZWNpKT2ZlQkQMZCEGna1Dp9FxnefYpjn/Sp72OARr+v5XulKLJeKld9
    TigxpLm9gktMAjQrH3ATAd0WczyMbQcMyrZEo3d/WtcLoD3WSGkfJGgyLThbMaszX96sus
    mJ1xn+M8d7OoRXFNWoi0kcQj8YmKA6Hc57GZL8jbdNBnlgbPFKVy56AocJrOsVibTjmT/F
    f6bwueu20iXezLCukpmYkpPTjKNA5P8WYNePvCAIBIyi1IeF9CSq4HEgF/H2ALpTdDN1zo
    Y9aFXSzolAxI09R0znYMYCnV2xX/UMqLEP4GKjapmh8UbzLxyRLGEc18fJmGas9UhgSG0Z
    x4o2AtWIZTptbC+DkwwK5+S3JYQdVFeff08VwZCaeqJpJzP8DQ==
/mcsync/manifest/suite-7okg6qtd/blob/cb07123fe0ea2a6a33305fc69791c869: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqJfmYGVDaNCCIgRQ8UWzXoSxn5VPOfkzIjK1G1zkUbFl
    zN2h0rOfakjHpa0ltjleZog+VqS96gGn+rfHNoBGS/5W4tGpoWkIE3wHHfPSWWda0SY1G/
    zycTa8XMca6R9RgZybXxWJCQ3S25+FK0ayACzDKGPxySNgivFmuzWkqeAivYTMaMNz8HWu
    C32tTi6IHzubdbTRDpijGSWeIvsizEtF7v3eccNp5LGu1Me59hsS3S4Q5v0zKNgdR+vqce
    5XwuM+FKVrA7R/Vk3Ke4bdi3o2M=
/mcsync/manifest/suite-7okg6qtd/blob/da91face417e1dd12596e1f10e3dc4e1: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrsJVU8QbRi8TWkPXjBBy7ZV0vzb2pSopbx9qpyezW6na
    KBpn945nCl/j/rAGhiNF6U1SIOowpDvDN/Heo9vQNoRJJXVQ9aLUVnpnFFdG8iKSzrttS7
    5UZ5+8zNfCfEYE1d5K3LqtSGsEtbMGQvHnjrMTMxBQidpYe06H/lzcYFRrjSvw4IomuDL0
    NeGq2nql9JKQgTW4rmCpPGHjkChqNbIrFYUewseEcZWeuKOGnSJY0PzMd+Goq/xAaZiimj
    OheYWTEC7wXpwYJOKg0qvqra/Sy6S4xjF4qoxGu4c6PW7jK6T1UudzYo3yI2M8He0gpYsc
    Fkx54=
/mcsync/manifest/suite-7okg6qtd/blob/e2626c4c6e8d2fc228297747ec8bf19d: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrUuKJX6PIsRd3BKVry3n/JJ6curjTqHG6A190CIyrt+K
    6ZNNvt2yn7vudH6F7NZ2TX1p9bRKtSlEp10OfFTdwDtmOu/o6NvqFoSh/8VhP7RLB2xQyJ
    NTrId87+GNaQvlvrI19PVRq97MBGXJ7y5lGkSRl5G6c4FmT35N/5WWVoO1XRPaY3065f63
    jbA1ucIVhokVJvzidDCuKPvpfc2YxfuYPOu3f0vLvOSGMz8xG6wJMxStP91xHACCY5z1J6
    QPpTv3t3SM4XzsFl9aeSv1u6DsDxC0lTXK9wLAKR4/ISL8PvAqDlOy0ofcDko7JXywV0p7
    NY+VZwAFK/qBQ0KnaC5ic9sT5w4V/b78zteP2HA0EAE4yn1u2Bioh/6L3cra6CESW0keYM
    Ok5CszTiIHDgHga40fE+/NCg0OI5QC+b04eYZ+b4PTb+zBoFtlIb7KHY8SCwzzPC0Kx+Zm
    RA3ZJnR6iVGyBsH4ETglswtuP/leLhg7hss4Jwj5kjGgIMyxc8UcGx+6dQDhVzaBN3PkyA
    8ZTtouRgaIiMok8n1oUeGzs/RF6oNEw9ifLCYwLH4cLy0gJy3AxW1uWJH/NVc/Aaxkar8r
    BmZ2t9SSvujNAt7rCuBEWg6N934MHD//5jfVaXzVxZddJmPPHBmn1SpxJK8jf4dIi11M2u
    T9JlWaEd0HlqKdWgVbbo3kJUf7RjTJGSVNMBeLHrkU46oaLlLCvZLT0tfBbPIqrFq33zhS
    3kceyHqz/2+C0R81NZoC4jjPcmHxcLGfg=
/mcsync/manifest/suite-7okg6qtd/blob/f9feb0e4b85ebeff349ecb5026aefe26: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDobLSN2zZ7H+Cikf4xYtv1HLdSejepKU4dDQXu7yD7v5V
    FO5PmYZOL8n2w5eiKMD6tbrA6fHwXk+1+Nn7MvSoUOK2ra/Ngp2Mi0CI7fyUuQoNhsuXpB
    DykPA8JJ0kaNzscmyL42LSQitG+Lk0hXqFphB+bUfJpPqS2G60+uD8cCOemeCtMDqmcOmo
    dRQAJld5gG2A004X62EPPTYLkI9KuCYiv+v3u0AEqbfiSCtUBUYkpbLRJEb7oew47QRFHO
    K7abeGsjI72GJdJHDvcReKqBXFYxHJR0H9xVb3PP8XzE4p594m5CsRyiqyci2iR7pgnW/F
    LrDw==
/mcsync/manifest/suite-7okg6qtd/blob/f957fdc75b60069ff0235aa9868da6fd: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDr1O3ANR93NYxKTLjPLzHIRzTV7BeUjLPIDvgtrvTe3B0
    eg6X7TkauEouvIkYdINwmdlhjAVTVVJEQkB9/20VEk2mAFYEVhIjUDIdvXJkroEsAFbPHX
    4p/4R2MWkajbkr7F8wmk0hOgDAjRg2kjPtWBrkcgTQlbALsjuRyA4AZ1BawxEegk3iITvf
    6klSmATku/ari4wlgamKrOGDPlthe/DbnYUUQrzmv4/dO43UQmn5vLzqwn6sfoxKbtWkJ0
    lKEyIwkwjWnMFlCdbRFDuCvQb9byaiaDNGjU/kwjX+yww+JfOR28Y30m1fmRc7lVfb5CZa
    kSsn8chxeI7FVkvK0lk/ccb6SNeyZIIwLD+sCOeQrj3j4GS124A0hPE/2lKsezEEfN8hry
    T45U53vnLFBW+B7FeurnxtnrJsKSDHs0VQkVaeaY3TEJX4o7/LPXck0rrzj0YQoDIqP+7r
    OXKRza2g+BHSjBbKxH8X8J58U0eVPth0ifQUiLWOyZlL0z409pbqThAPcqiRB2zgcle8p9
    AmumeePYJXFq6HcgTH38MfkckU0b4WvkLw==
/mcsync/manifest/suite-7okg6qtd/e192d9dd5c6981d8a99a877fd53ee2d1: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDp4FCtzHzA/8eDa1ZOCit9uW572Gmxm5F7luxnfHVnbhy
    ytIlMFFmW3u8y7oP9yZ2pw7hrYybmoxbDPyHKN0X+b34x8heAxvqB/b9B/YD2+sEsl3u5S
    0Y42aRsUI/6d+tgmPL42ljMO5rzxdOUN0eOF8TXey2C4wRyzmHaMmg==
/mcsync/member/4711: '"4711"'
/mcsync/member/followed-jjnnpdgi: '"followed-jjnnpdgi"'
/mcsync/member/linked-axasrhas: '"linked-axasrhas"'
/mcsync/member/plain-2hp6ff2r: '"plain-6z6tcop5"'
/mcsync/member/plain-6z6tcop5: '"plain-6z6tcop5"'
/mcsync/member/shop-lql6tilz: '"shop-lurosggq"'
/mcsync/member/shop-lurosggq: '"shop-lurosggq"'
/mcsync/member/suite-2bpr5pkq: '"suite-7okg6qtd"'
/mcsync/member/suite-7okg6qtd: '"suite-7okg6qtd"'
/mcsync/name/followed: '"followed-jjnnpdgi"'
/mcsync/name/linked: '"linked-axasrhas"'
/mcsync/name/plain: '"plain-6z6tcop5"'
/mcsync/name/shop: '"shop-lurosggq"'
/mcsync/name/suite: '"suite-7okg6qtd"'
/mcsync/notices/log/6c2027d0e0f59ab89d90de022aa065ac: '{"id":"6c2027d0e0f59ab89d90de022aa065ac","time":"2027-01-01T04:32:21.301458057Z","kind":"Ready","applications":["shop"],"revision":2,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/8b74c3939dd8f09e9c56361deddb83ce: '{"id":"8b74c3939dd8f09e9c56361deddb83ce","time":"2027-01-01T04:32:23.084882639Z","kind":"Ready","applications":["followed"],"revision":1,"repository":"http://127.0.0.1:42765/team/shop.git","commit":"a235bf57cd7b33a2c619a15f41861d778b5b95ec","clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/16e275dc834e09cb5e18db6c2a219baf: '{"id":"16e275dc834e09cb5e18db6c2a219baf","time":"2027-01-01T04:32:21.905509105Z","kind":"Ready","applications":["suite"],"revision":2,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/89bd5ca7da55f7b0c143d61977202a6e: '{"id":"89bd5ca7da55f7b0c143d61977202a6e","time":"2027-01-01T04:32:21.09542429Z","kind":"Ready","applications":["shop"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/93cadae5b51857eba4883b50c3bada80: '{"id":"93cadae5b51857eba4883b50c3bada80","time":"2027-01-01T04:32:22.810811943Z","kind":"Ready","applications":["linked"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/64069a8b77c639529e584eeb84892ad4: '{"id":"64069a8b77c639529e584eeb84892ad4","time":"2027-01-01T04:33:00.11647367Z","kind":"Ready","applications":["4711"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/ba2cdb2090297d9df81969e7c62ab95f: '{"id":"ba2cdb2090297d9df81969e7c62ab95f","time":"2027-01-01T04:32:56.154551136Z","kind":"ClusterLost","applications":["followed","linked","plain","shop","suite"],"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/d36cdd1be4282b98ea442006b96ed7b7: '{"id":"d36cdd1be4282b98ea442006b96ed7b7","time":"2027-01-01T04:32:21.748598332Z","kind":"Ready","applications":["suite"],"revision":1,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/log/f8d3e168bf955df3483bea0c700c9e94: '{"id":"f8d3e168bf955df3483bea0c700c9e94","time":"2027-01-01T04:32:21.399248501Z","kind":"Ready","applications":["plain"],"revision":2,"clusters":["c1"],"clusterCount":1}'
/mcsync/notices/lost: '[]'
/mcsync/notices/receiver/chat: '{"Revision":172,"ID":"64069a8b77c639529e584eeb84892ad4"}'
/mcsync/notices/told/4711: '{"Application":"4711","Ready":1}'
/mcsync/notices/told/followed-jjnnpdgi: '{"Application":"followed","Ready":1}'
/mcsync/notices/told/linked-axasrhas: '{"Application":"linked","Ready":1}'
/mcsync/notices/told/plain-6z6tcop5: '{"Application":"plain","Ready":2}'
/mcsync/notices/told/shop-lurosggq: '{"Application":"shop","Ready":2}'
/mcsync/notices/told/suite-7okg6qtd: '{"Application":"suite","Ready":2}'
/mcsync/notify/all/request: "true"
/mcsync/observe/4711/request: "true"
/mcsync/observe/followed-jjnnpdgi/request: "true"
/mcsync/observe/linked-axasrhas/request: "true"
/mcsync/observe/plain-6z6tcop5/request: "true"
/mcsync/observe/shop-lurosggq/request: "true"
/mcsync/observe/suite-7okg6qtd/request: "true"
/mcsync/output/linked-axasrhas/giver/c1: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDr3oxZNmodBApfFI+zgWingdvRnwydczLJmHGexcRW6Cv
    cTxKgOpesqZ7ORtasq4l7ZIJShr4YVRl2FhOLLOahIfWd3keHakxxakPcUV0wN3vCBthq4
    2eqCeFDhvvFD6O/vrW9zUKo11843/L0e4P5dZbMS4KF5ixzXseEEqOaohQiioVA1rLsTvZ
    zMb/By9ioWh9TbbKvh93pOPpnOgsQ8lQtoWKO18DDk
/mcsync/plan/followed-jjnnpdgi/followed/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqppB2RYYIB8mHqIRKL/b0LrEsk2MCrHve4ctcwFLpH5e
    y1KnHT77RFpJXogdkOPdiqSZGjH6ItPbRv3JuTV9jsp1psCKYY2oV52cbSaYmm74ddzgTo
    f7cbcjFKfvwwR2PG6oluIEcshk5bKmyU2RaXxeUOH7OmVEqGuBy5vjdnPQU3TS/8IbkhWG
    EE26MNIfPzuPEP9tCKLLc+BOtUipwhG6XrtdntG6WnLIlR5quW3apdjsA09SMCgO1kIhuK
    wGeGY6NFMieGSZmylndX6CQ+jM9hQZwD6jcOcu1ejYcU3m7zL1rewpWEi+w1l/sIgcXyOC
    nTBZmaSoK87N1Xkh0kOY+d0FqrnQ==
/mcsync/plan/followed-jjnnpdgi/followed/c1/001798777943042469: '{"Number":1798777943042469,"Plan":"deploy","Branch":"hidden:Z55vOnfvry0-elL8v5lnLB3GXx0NVkMCmC-eQ65xRdrt3_ferxkQ9grn-JBzfrXlFuw3K9A1j98","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:23.046474595Z","Ended":"2027-01-01T04:32:23.051566317Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-axasrhas/giver/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqeI3x7i5BCuKJnAz653brBZhhr/CMrY88276knnm5dGn
    SsNQ/o3aaJcKZRADnJkvduVH8uSqg/DjuzV0TLQjz0XOIr+Ju7dx4BuoSp6P2ezjIfF7rC
    24goO7HMEPk68C9ubyXZkuOXECKFg2q7j1Il10WOr0KfP42aJdNNt38UWnNRJPKUgkXFsX
    hFlaNxJMPEsKTkE+nO5u7y+MJrn3/A7KDluEAB0gKJ3aTOPeZQjxM8v0KzSKj+u/5qPnTS
    oDhB4zoa7x0Ak98gPboMAZruWEqO3UT3T62hn69QlkjtHhYVMUCFdQeGI+C93saUzT2yqt
    tIivzmZM/NNuA60NNW8gRs4U4=
/mcsync/plan/linked-axasrhas/giver/c1/001798777942009496: '{"Number":1798777942009496,"Plan":"deploy","Branch":"hidden:ycF7S8m8pE9NoXmkrDM6TrdhCHMMnWf0UXqa1qy2BCF7UTWFopfIEiMTuqxiOgeMWvXV9q250qg","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:22.014720041Z","Ended":"2027-01-01T04:32:22.025276081Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-axasrhas/taker/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrXlAeg9Kce6eZbEzj9cho0xlUeVnocfGlUD9AkLFE4vX
    0nz40pdUlPW9ywJh6F+MoF2pOYBSLuNe/BVEbjcgyWyh8OEC3D2A2jeI8LBqznvUGbqu27
    yXE+Q/KxdNEkmqe63fJ25pPcj6dIrsB4tvuLu565LLavlQW9Rux4TRZ+V1BCc0mk2+9smS
    LIGZ0LEa9yuLPz+YRT/ajks9WKF4t8DvXaD8dC6IhSdfcdCyf83bO1Uf97spagPnYPpvGL
    2GLgBp2ZAtMrmUaSzk0DG2tatPsw63/Zv+AAtgBNrwFe95dDyfFQSi5ZzZDJ13hsGVtH3l
    j30TWHZrw72GIUBd6xoT7i9lIJVU0LrSiIzoxptEuXmyfEfLIZCETcW74bHwMiFLG0NcR7
    dCwR71hWZHz3wOaQMjrwtrRddS35qlkJyu8toJRZCyDizsmWKFdxgUZrpLyhW5AxSrW3Zq
    fAPdKpwMKgkdZYjkmKT2qdBypva4//x7n2A2dJ41WDDaxn5hVNqSIH8WA/SecvQOVJ6M14
    L0a9kePXWc7sJjo8MCfWCtOa0vDj97j9Ps/C3n7Bq7h0ThPEjr8G8D5E00s7KWZKcznbRd
    R9gw6XG3L9EJNQU1gb7frzhmt3MU/dbv52NNnvTESjF34PNhv1pFA+/mcCRSlgr4lA6Kc=
/mcsync/plan/linked-axasrhas/taker/c1/001798777942769853: '{"Number":1798777942769853,"Plan":"deploy","Branch":"hidden:SolOEuG7Cgh9ck6Izpq37OSw35BlHECN4A1_P0hycb9hwE4AZR9I8HLb-NmX5dH0_Yfh7Dgnrtg","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:22.771684714Z","Ended":"2027-01-01T04:32:22.775783774Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/linked-axasrhas/taker/c1/001798777942866085: '{"Number":1798777942866085,"Plan":"deploy","Branch":"hidden:FPF7cpKZ02duvHlFGqrWOKGaQnquzrrkBAYvT5g0zNsEWSmF4-PTs7B7DEuwpX-oLcVEg1EZ_14","Occasion":"upgrade","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:22.869589049Z","Ended":"2027-01-01T04:32:22.874647912Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-6z6tcop5/plain/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDolhxGx7/lUrSzqPZipJmpRdfPtqesyYKx5wEkN/VYGjD
    gn6/dDgkh3bhJBTOalfmbmhefyZVfu3FVUjW7a70rlSHqENox8QEVEmRwmI5pC15L1lkha
    0bRZJ5u0kf8dwEcNHTxpOB5IfO2MuSp4OKZXGzXOIVcEUfhsFZ63NBKegV3puTwFPWeQ1G
    dMtS/cWceFYtITw5EZfV37+ExhIFkX2yNwJq9gCsqWgn794/q1pzFejrAldw7FjPVZlSdD
    uMpGPz4F/e3Bex+lRmdpnYORFQOTiOFviQb098GqQq34ukoRwK4BplpxaomJWaITefrlI8
    rgeMgBC4kmMjMkyWGhAG3aGg==
/mcsync/plan/plain-6z6tcop5/plain/c1/001798777941318836: '{"Number":1798777941318836,"Plan":"deploy","Branch":"hidden:iFmfccUkhieJVFnJJrrfUiTe4ZnLm0CToDvIllusgzoNrFhKJpfZA2TXeIBTuZJG6O5-soNnY3E","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.322502407Z","Ended":"2027-01-01T04:32:21.327279299Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/plain-6z6tcop5/plain/c1/001798777941344804: '{"Number":1798777941344804,"Plan":"deploy","Branch":"hidden:oPFuTyas8lo1mqgY0OzbRWMbisrTmERENpG8jCVaeiw1uHanlKH9_TrW7kdX2GmBSH_rrcEbCnI","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.347931423Z","Ended":"2027-01-01T04:32:21.352679652Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-lurosggq/shop/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDpuejAyHqozENotQl+VdhJvQESGAdfdDDZoQ9EHHfVQIs
    FCkrzXvoMEPmtRivQxkpGMRqH7uAa3h7LwgXeNw5muVvB2HMUtJnlrpbyu/EjQBCaEjmDQ
    HB8jvrWFGt3tatTU/T89+38mr0xDZ7WFbfAOFE9rzRffOzVIcBA4rU5mvVmqXYOGA6H80U
    H0spizA4vtxGM16oqEgECXvhUIN+mboSWItkQ8Jwc7gfMjypnT1VxASnrnbV7wXCJNZyJ7
    +zHfyfBI1ZtU2u10ZCOX0ocB0wACfoNFbjRO30xGeKmCNj+74U8r/uB3mvCKd7494y3E+N
    XmFFsaFNJEUaYq/V9lZ6WK
/mcsync/plan/shop-lurosggq/shop/c1/001798777940944832: '{"Number":1798777940944832,"Plan":"deploy","Branch":"hidden:3xFWuK261_vfeiobUL_UkwANtMFRQoNFGg9WtBywwvSFFdFxqThoc0A98uZfYDdX5t9b8yRn5tY","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:20.958102095Z","Ended":"2027-01-01T04:32:20.970807334Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/shop-lurosggq/shop/c1/001798777941149934: '{"Number":1798777941149934,"Plan":"deploy","Branch":"hidden:jaM85WAqif6XpWrsOQ7eATC2frh3-z-Y8rSOhPY7TjUjCs5np1R4qV6_wQ0c-qJxrHxtpdoLycc","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.1574778Z","Ended":"2027-01-01T04:32:21.165896968Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/suite-7okg6qtd/: "22"
/mcsync/plan/suite-7okg6qtd/db/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDopWaOjHLge89iEoQDZX/tBFqrFeTy77+d+O3+ultGA/9
    s1/7wjdfdDtvDY5omJn0VQPn64eCMG3AzYsrwb3bpgcHXNgJawTUySMUsTC0j6EJTtqchO
    0Xj53Jivvxp3cpyM61jtbkm10i5ug9wZ1H9Q0CCaWv+0L01epmAwnbWSLis8OnS6ujsDdu
    PfwanU1midqiEGXClUV7Ehkg0FGGcD5TGeY2jgc0Fr1c275mwhMFehxLM6GwW+2vR4jgbq
    2mZaEch/sDHj32s4+iuVjk2P5LReohlK+FsFs4Qx5VmRrj+5ZLUWpksTAtJ0/PNO6nexdz
    FRf989rNuytDawoiwVMGYo4LCWHtLmKqtlP5JKWtR//rMoyO+AFTPGKqlhMZGdabH5vmOY
    9ul+GBMzsvQsZnIs/BX+NkvgFPWuOGIOk4liqv5rLJVGAl0lnVd4/QFDphAki3ZRXNPR1G
    y39z7DXeUT+BUulLMVq50N2pbA0t2N6AjCsIPP2MpC
/mcsync/plan/suite-7okg6qtd/db/c1/001798777941690132: '{"Number":1798777941690132,"Plan":"deploy","Branch":"hidden:a9ayvbCq9aZrizUl5i-Dqz025_1LqgIhS9W2t765R5aAYpVHF-pdLHUdEYWQjZYmnT-vMWuXViQ","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.695155129Z","Ended":"2027-01-01T04:32:21.70005838Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-7okg6qtd/db/c1/001798777941823068: '{"Number":1798777941823068,"Plan":"deploy","Branch":"hidden:n4NQ2riRJDId0BIwtx5kTJRfyGFp5GX7EfLyVKL64aggWipG-nYKlJWVVnAkDKtepEd4IhNJHs8","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.830580945Z","Ended":"2027-01-01T04:32:21.835716182Z","Steps":[{"Name":"deploy","Verb":"steps","State":"Complete","Share":1},{"Name":"configure","Verb":"apply","Depth":1,"State":"Complete","Share":1}]}'
/mcsync/plan/suite-7okg6qtd/web/c1/: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDqjQKNooU0x0r7FXzAaCOXmeroroGjScIeGPp7zwonhQ7
    u/OOJ/a6fyd3EVqtFXVCo1dwFelHv8xO6AsPO1FJ+DmkcrNZxPOsCCnRkUQ8mU/lKzTUKH
    HMGx9uF4AuoVvID8PZmjOnh6S8rSKVwC+CNfu6rhA51cEv2tTIwl93RAaSdb/qEW1idZAB
    Yp+m19ECiLSDkYxr+/n2E203f4IhnPOWVgZ0Kcvym7m5A6g2SYPVHfTn1C/3VLSw1IfT7J
    6pH5/YWPQLuFGwQKU1AkmHL3x2yP2Zd2lXzefQ3QnYmjvvSyu/Iw7p/IXIbHImk4cTk99W
    iTZT+rxs/msZ7XLixhZ7S0dcVg0x74vLKNY1+v226URk17YOhTVZoYKz0Yv9D18dHLSuCk
    RZ89sWGj7unyo8dvD4AxddzO0bDbCraNUzYEKFbNLwcY1B9haJPN9yvTZwCdzG9hMPRdEW
    UGWxdSkt2p857Pq3Iq3MGtyYBvWSFl8Q==
/mcsync/plan/suite-7okg6qtd/web/c1/001798777941690240: '{"Number":1798777941690240,"Plan":"deploy","Branch":"hidden:C3B1r_7SJcsK2z9MHL6OvESHzxv_u46CY_1hBuq0wkvG2bEISL3yronNFkU1IlIwPzeanLyCZVo","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.711315328Z","Ended":"2027-01-01T04:32:21.71536952Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/plan/suite-7okg6qtd/web/c1/001798777941823364: '{"Number":1798777941823364,"Plan":"deploy","Branch":"hidden:niAxYrcFtmFufDaPgoet3nDYbMsrIQ_UJGLyCwsOLuKc49enxBk8amK68CIQGib1ABHKRyp9ZAE","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2027-01-01T04:32:21.849386752Z","Ended":"2027-01-01T04:32:21.854711643Z","Steps":[{"Name":"apply","Verb":"apply","State":"Complete","Share":1},{"Name":"ready","Verb":"wait","State":"Complete","Share":1}]}'
/mcsync/reach/4711/: '{}'
/mcsync/reach/followed-jjnnpdgi/: '{"Clusters":["c1"]}'
/mcsync/reach/followed-jjnnpdgi/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/linked-axasrhas/: '{"Clusters":["c1"]}'
/mcsync/reach/linked-axasrhas/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-6z6tcop5/: '{"Clusters":["c1"]}'
/mcsync/reach/plain-6z6tcop5/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/plain-6z6tcop5/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/shop-lurosggq/: '{"Clusters":["c1"]}'
/mcsync/reach/shop-lurosggq/0000000001: '{"Clusters":["c1"]}'
/mcsync/reach/shop-lurosggq/0000000002: '{"Clusters":["c1"]}'
/mcsync/reach/suite-7okg6qtd/: '{"Unbounded":true}'
/mcsync/reach/suite-7okg6qtd/0000000001: '{"Unbounded":true}'
/mcsync/reach/suite-7okg6qtd/0000000002: '{"Unbounded":true}'
/mcsync/retired/94acd2ad: "true"
/mcsync/revision/plain-6z6tcop5/0000000001: '{"Number":1,"Context":"plain-6z6tcop5","Created":"2027-01-01T04:32:21.313726624Z","Digest":"d263a7c65bd24510711cd7dcbdc8f96e","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":1}}}'
/mcsync/revision/shop-lurosggq/0000000001: '{"Number":1,"Context":"shop-lurosggq","Created":"2027-01-01T04:32:20.936917696Z","Digest":"67064a3290a96dcccbe7d094aa68fcf9","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/revision/suite-7okg6qtd/0000000001: '{"Number":1,"Context":"suite-7okg6qtd","Created":"2027-01-01T04:32:21.680055805Z","Digest":"1667abff3dd70e1d088d68ec5f4149d8","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":2}}}'
/mcsync/secret/linked-password: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDrZS7A+OT+3fRRyp5yjJXwMtEjRC910ce3ZIT89i2Xi67
    SZDyEkUi/BKfi49aNO69y7JgTzkbZotG0e7LcmsQn7tF9rV9r9eCvvax0xKxUt8kH0ifLG
    UzluT4nHv/0JzH6MqPC0PvvVPe7nqXnFtRbbUTTI/cqSalzY3G+BmqiG2w==
/mcsync/secrets: "true"
/mcsync/source/control/followed: '{"Repository":"8e044109a47d43c795e2d908b68652b0","Suspended":true,"Generation":2}'
/mcsync/source/spec/followed: !!binary |
    IXNlYWxlZDp2MTpjZGE0ZDBjMDr9tAzR3SIJAYiB1LZXH0p9EvPtbte4QQ9e5IW579cD2Z
    ihC9ajoGvQ+wyUAiQvsELNVFGAjesQVmQ0LiSsUkKPSDB4/ZnJiMkLtSWvOlns29QQsWnb
    mP0Ao/6vV4XaDAHumf2wGNpTRwWt5x7W/UfZs9CgL/6hffeVmIPwjSrphufqxzDLJ5PmuH
    Nc6eBJ1fBsefmxMc5a4YXIAT6Xy/KwlkPLh1eQXzy2CiMMSa1tKNpHxx4HUxhdMPEfH3Du
    fAhZhwiUBnLAL8woVln6h5qUQsH8
/mcsync/source/status/followed: '{"Answered":1,"Settled":1,"Seen":{"Ref":"HEAD","Commit":"a235bf57cd7b33a2c619a15f41861d778b5b95ec"},"Tried":"a235bf57cd7b33a2c619a15f41861d778b5b95ec","Applied":"a235bf57cd7b33a2c619a15f41861d778b5b95ec","Revision":1,"Content":"4fbac6cdbb9f586768344701d995bc61"}'
/mcsync/target/4711/theirs/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T04:33:00.081947736Z"}'
/mcsync/target/followed-jjnnpdgi/followed/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:23.051567719Z"}'
/mcsync/target/linked-axasrhas/giver/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:22.025277623Z","ReadySince":"2027-01-01T04:32:22.02542926Z"}'
/mcsync/target/linked-axasrhas/taker/c1: '{"Run":1,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:22.874649174Z"}'
/mcsync/target/plain-6z6tcop5/plain/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:21.352681165Z"}'
/mcsync/target/shop-lurosggq/shop/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:21.16589816Z"}'
/mcsync/target/suite-7okg6qtd/db/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:21.835717524Z","ReadySince":"2027-01-01T04:32:21.835801579Z"}'
/mcsync/target/suite-7okg6qtd/web/c1: '{"Run":2,"Phase":"Applied","AppliedAt":"2027-01-01T04:32:21.854713345Z","ReadySince":"2027-01-01T04:32:21.854827085Z"}'
/mcsync/unused/linked-axasrhas/collected: "true"
/mcsync/unused/plain-6z6tcop5/b3ab2722a27a0d3fbfeb817d071ff2bf: "1"
/mcsync/unused/plain-6z6tcop5/blob/76b7e823226b51f8a0478f9a413e3c86: "1"
/mcsync/unused/plain-6z6tcop5/blob/623c86f431faa39de924b6ca23849435: "1"
/mcsync/unused/plain-6z6tcop5/blob/d7fe5b6bc274cb438c0093ca889bb724: "1"
/mcsync/unused/plain-6z6tcop5/blob/d47d056b6e985d0d82a07bbabcf97a05: "1"
/mcsync/unused/shop-lurosggq/08bff64ab18cc0e318a57acf9047f40f: "1"
/mcsync/unused/shop-lurosggq/blob/9a2919f07417ff5e88251ac7d3b1e5e0: "1"
/mcsync/unused/shop-lurosggq/blob/523d103c4ddcb46d7d66e01342cd1640: "1"
/mcsync/unused/shop-lurosggq/blob/30705bab698d790d3439924c9e8168fc: "1"
/mcsync/unused/shop-lurosggq/blob/6774272bce62851c2e93a1b1f23213b3: "1"
/mcsync/unused/shop-lurosggq/blob/ac1f555ab5b2c8f4f27039b5ca514904: "1"
/mcsync/unused/shop-lurosggq/f6f8e84eb03fc87db58c447f9f4c07ef: "1"
/mcsync/unused/suite-7okg6qtd/50361a7d6c8d05175cc70c257db80515: "1"
/mcsync/unused/suite-7okg6qtd/blob/0686171877b8cc1547b5ff96054d7388: "1"
/mcsync/unused/suite-7okg6qtd/blob/13033522814982bc0c4c28be6705ac10: "1"
/mcsync/unused/suite-7okg6qtd/blob/ca31f1fb814e5d97934eda228611686c: "1"
/mcsync/unused/suite-7okg6qtd/blob/f9feb0e4b85ebeff349ecb5026aefe26: "1"
/mcsync/uses/linked-axasrhas: '{"Name":"linked","OwnOutputs":true,"References":[{"Application":"shop","App":"shop"},{"Secret":"linked-password"}]}'
/mcsync/worker/4711: '"vm, pid 27087, claim 18"'
/mcsync/worker/followed-jjnnpdgi: '"vm, pid 27087, claim 16"'
/mcsync/worker/linked-axasrhas: '"vm, pid 27087, claim 14"'
/mcsync/worker/plain-6z6tcop5: '"vm, pid 27087, claim 8"'
/mcsync/worker/shop-lurosggq: '"vm, pid 27087, claim 7"'
/mcsync/worker/suite-7okg6qtd: '"vm, pid 27087, claim 11"'

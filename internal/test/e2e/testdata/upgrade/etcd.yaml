/context/vault-27gv2au7/: '"vault-27gv2au7"'
/context/vault-27gv2au7/app/instruction/dependency/: '"{\"appdependency\":{\"web\":\"go\"}}"'
/context/vault-27gv2au7/app/instruction/order/: '"{\"apporder\":[\"web\"]}"'
/context/vault-27gv2au7/app/web/: '"web"'
/context/vault-27gv2au7/app/web/cluster/c1/: '"c1"'
/context/vault-27gv2au7/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"r-token+Secret\",\"r-password+Secret\",\"r-settings+ConfigMap\",\"r-data+PersistentVolumeClaim\",\"r+Deployment\"]}"'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r+Deployment/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/6f177bfb714c67770c23c402004c0be6671f2554"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r+Deployment/status/: '{"Status":"Applied"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-data+PersistentVolumeClaim/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/8bb1e7dde571eaa2f181c069ed6f6a619b988a1e"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-data+PersistentVolumeClaim/status/: '{"Status":"Applied"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-password+Secret/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/1e9e42028c6e7c0a4ce5cb11554cb2675fa615ef"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-password+Secret/status/: '{"Status":"Applied"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-settings+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/7b3e1345ea3042daeae1efd480ca60878c61be26"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-settings+ConfigMap/status/: '{"Status":"Applied"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-token+Secret/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/67709ad60c0dabcd5c60cf77d89a80c22ca6bec3"}'
/context/vault-27gv2au7/app/web/cluster/c1/resource/r-token+Secret/status/: '{"Status":"Applied"}'
/context/vault-27gv2au7/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":5}}'
/context/vault-27gv2au7/app/web/status/: '{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":5}}'
/context/vault-27gv2au7/appindex/web/: "true"
/context/vault-27gv2au7/clusterindex/web/cluster/c1/: "true"
/context/vault-27gv2au7/good/: "true"
/context/vault-27gv2au7/indexed/: "true"
/context/vault-27gv2au7/kinds/: '[{"Kind":"PersistentVolumeClaim","Ready":"true"}]'
/context/vault-27gv2au7/meta/: '{"Project":"","CompositeApp":"vault","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"upgraded"}'
/context/vault-27gv2au7/script/: '{"Script":"310499468fe70f4e1acfb6cf6b5704ffc88fdb09bd8c23ccd217b4d744ee8a7e","Bundle":"5f896abd3c57595c4cc65078cf9b55708b14e98beb33d8e47dfc91d3f3ecab71","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/vault-27gv2au7/script/web/c1/: '{"Branch":"58c9a62ddbf36d7e1632975c192672762b6ececaff7e49cf04b9fb0fe00f639a"}'
/context/vault-27gv2au7/status/: '{"Status":"Updated","Reason":"Replaced","Message":"replaced by context vault-ue5bjc3f"}'
/context/vault-27gv2au7/stopflag/: "false"
/context/vault-ue5bjc3f/: '"vault-ue5bjc3f"'
/context/vault-ue5bjc3f/app/instruction/dependency/: '"{\"appdependency\":{\"web\":\"go\"}}"'
/context/vault-ue5bjc3f/app/instruction/order/: '"{\"apporder\":[\"web\"]}"'
/context/vault-ue5bjc3f/app/web/: '"web"'
/context/vault-ue5bjc3f/app/web/cluster/c1/: '"c1"'
/context/vault-ue5bjc3f/app/web/cluster/c1/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:07.259178963Z","Counts":{"Ready":5}}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/instruction/order/: '"{\"resorder\":[\"r-token+Secret\",\"r-password+Secret\",\"r-settings+ConfigMap\",\"r-data+PersistentVolumeClaim\",\"r+Deployment\"]}"'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r+Deployment/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/55169bf38b324dfeea6ba81a146dc93149f3a668"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r+Deployment/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:07.259178963Z","Objects":[{"Object":"Deployment upgraded/r","Status":{"availableReplicas":1,"conditions":[{"lastTransitionTime":"2026-12-31T05:08:05Z","lastUpdateTime":"2026-12-31T05:08:05Z","message":"Deployment has minimum availability.","reason":"MinimumReplicasAvailable","status":"True","type":"Available"},{"lastTransitionTime":"2026-12-31T05:08:04Z","lastUpdateTime":"2026-12-31T05:08:06Z","message":"ReplicaSet \"r-77cc7f4957\" has successfully progressed.","reason":"NewReplicaSetAvailable","status":"True","type":"Progressing"}],"observedGeneration":2,"readyReplicas":1,"replicas":1,"updatedReplicas":1}}]}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r+Deployment/status/: '{"Status":"Applied"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-data+PersistentVolumeClaim/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/8bb1e7dde571eaa2f181c069ed6f6a619b988a1e"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-data+PersistentVolumeClaim/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:06.38919563Z","Objects":[{"Object":"PersistentVolumeClaim upgraded/r-data","Status":{"phase":"Pending"}}]}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-data+PersistentVolumeClaim/status/: '{"Status":"Applied"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-password+Secret/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/1e9e42028c6e7c0a4ce5cb11554cb2675fa615ef"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-password+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:06.38919563Z"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-password+Secret/status/: '{"Status":"Applied"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-settings+ConfigMap/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/12396d59b697acad5129f0adb7cfa90810a3e0ea"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-settings+ConfigMap/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:06.38919563Z"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-settings+ConfigMap/status/: '{"Status":"Applied"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-token+Secret/: '{"ManifestKey":"/mcsync/manifest/vault-27gv2au7/10c32a1447e6f04cfbaab8f43e3abe54c1970f6b"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-token+Secret/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:06.38919563Z"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/resource/r-token+Secret/status/: '{"Status":"Applied"}'
/context/vault-ue5bjc3f/app/web/cluster/c1/syncstatus/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":5}}'
/context/vault-ue5bjc3f/app/web/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:07.259178963Z","Counts":{"Ready":5}}'
/context/vault-ue5bjc3f/app/web/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":5}}'
/context/vault-ue5bjc3f/appindex/web/: "true"
/context/vault-ue5bjc3f/clusterindex/web/cluster/c1/: "true"
/context/vault-ue5bjc3f/good/: "true"
/context/vault-ue5bjc3f/indexed/: "true"
/context/vault-ue5bjc3f/kinds/: '[{"Kind":"PersistentVolumeClaim","Ready":"true"}]'
/context/vault-ue5bjc3f/meta/: '{"Project":"","CompositeApp":"vault","Version":"","Release":"","DeploymentIntentGroup":"","Namespace":"upgraded"}'
/context/vault-ue5bjc3f/observed/: '{"Health":"Ready","Progress":1,"ChangeTime":"2026-12-31T05:08:07.259178963Z","Counts":{"Ready":5},"Run":2}'
/context/vault-ue5bjc3f/script/: '{"Script":"5e30a0511a1de84e8919d8a3061506169e475aab8e5352b23cfa95e97cd70430","Bundle":"58b60e00d0dff68186cc28a482723bad025c1d9490e084ae86c6d6d3aa372775","Fleet":"e75d05db7762027f7e49cd6277a408c10a52ec5f38e0b9de"}'
/context/vault-ue5bjc3f/script/web/c1/: '{"Branch":"ff5aacd4ad31084c8778918d8585e87774928257dea8a6323aaaa1569e8c3116"}'
/context/vault-ue5bjc3f/status/: '{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":5}}'
/context/vault-ue5bjc3f/stopflag/: "false"
/mcsync/event/vault-27gv2au7/plan/001: '{"Time":"2026-12-31T05:08:04.110571956Z","Reason":"PlanStarted","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":1}'
/mcsync/event/vault-27gv2au7/plan/002: '{"Time":"2026-12-31T05:08:04.121711596Z","Reason":"StepStarted","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":2}'
/mcsync/event/vault-27gv2au7/plan/003: '{"Time":"2026-12-31T05:08:04.463830389Z","Reason":"StepComplete","Message":"plan deploy, step pre-install","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":3}'
/mcsync/event/vault-27gv2au7/plan/004: '{"Time":"2026-12-31T05:08:04.463835246Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":4}'
/mcsync/event/vault-27gv2au7/plan/005: '{"Time":"2026-12-31T05:08:04.706860491Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":5}'
/mcsync/event/vault-27gv2au7/plan/006: '{"Time":"2026-12-31T05:08:04.706864797Z","Reason":"PlanComplete","Message":"plan deploy","Revision":1,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":6}'
/mcsync/event/vault-27gv2au7/plan/007: '{"Time":"2026-12-31T05:08:05.839151612Z","Reason":"PlanStarted","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":7}'
/mcsync/event/vault-27gv2au7/plan/008: '{"Time":"2026-12-31T05:08:05.847105623Z","Reason":"StepStarted","Message":"plan deploy, step pre-upgrade","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":8}'
/mcsync/event/vault-27gv2au7/plan/009: '{"Time":"2026-12-31T05:08:06.072607783Z","Reason":"StepComplete","Message":"plan deploy, step pre-upgrade","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":9}'
/mcsync/event/vault-27gv2au7/plan/010: '{"Time":"2026-12-31T05:08:06.072611939Z","Reason":"StepStarted","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":10}'
/mcsync/event/vault-27gv2au7/plan/011: '{"Time":"2026-12-31T05:08:06.297615451Z","Reason":"StepComplete","Message":"plan deploy, step apply","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":11}'
/mcsync/event/vault-27gv2au7/plan/012: '{"Time":"2026-12-31T05:08:06.297620158Z","Reason":"PlanComplete","Message":"plan deploy","Revision":2,"Path":{"App":"web","Cluster":"c1","Resource":""},"Number":12}'
/mcsync/event/vault-27gv2au7/request/002: '{"Time":"2026-12-31T05:08:03.973760971Z","Reason":"Accepted","Message":"Install of context vault-27gv2au7, run 1","Revision":1,"Number":2}'
/mcsync/event/vault-27gv2au7/request/003: '{"Time":"2026-12-31T05:08:04.707205398Z","Reason":"Instantiated","Message":"run 1 ended","Revision":1,"Number":3}'
/mcsync/event/vault-27gv2au7/request/004: '{"Time":"2026-12-31T05:08:05.645599897Z","Reason":"Accepted","Message":"Update of context vault-ue5bjc3f, run 2","Revision":2,"Number":4}'
/mcsync/event/vault-27gv2au7/request/005: '{"Time":"2026-12-31T05:08:06.307309532Z","Reason":"Instantiated","Message":"run 2 ended","Revision":2,"Number":5}'
/mcsync/format: '{"Version":1,"Store":"3svamj5j"}'
/mcsync/inventory/vault-27gv2au7/c1/: '{"Intent":"apply vault-ue5bjc3f"}'
/mcsync/inventory/vault-27gv2au7/c1//ConfigMap/upgraded/r-settings: '{"Version":"v1","App":"web","Resource":"r-settings+ConfigMap","Order":2,"UID":"3848b572-5fb5-4089-824c-2a10284651f6","Hash":"12396d59b697acad5129f0adb7cfa90810a3e0eac5cbe37346c3971fe8fb0ef2","ResourceVersion":"686","Fields":"{\"f:data\":{\"f:login\":{},\"f:size\":{},\"f:v\":{}}}","Values":"ac0ecaaa128063c5afd81d4e17b43c71"}'
/mcsync/inventory/vault-27gv2au7/c1//PersistentVolumeClaim/upgraded/r-data: '{"Version":"v1","App":"web","Resource":"r-data+PersistentVolumeClaim","Order":3,"UID":"a4b12bcf-ae54-4f5d-8d27-2cec860b987f","Hash":"8bb1e7dde571eaa2f181c069ed6f6a619b988a1e2a4cb4c73afbebddb1d9de4b","ResourceVersion":"668","Fields":"{\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}}}}","Values":"a189b9dfb1f6929e555972bb0f87d224"}'
/mcsync/inventory/vault-27gv2au7/c1//PersistentVolumeClaim/upgraded/r-hooked: '{"Version":"v1","App":"web","Resource":"r-hooked+PersistentVolumeClaim","Order":-7,"Lasting":true,"UID":"c65e5c23-644e-4840-889d-171cba3d5ae9","Hash":"f985d38406c5350662906684f70dee5fdf66ac9a3aa9cde950773c4609c3acce","ResourceVersion":"660","Fields":"{\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{}}},\"f:spec\":{\"f:accessModes\":{},\"f:resources\":{\"f:requests\":{\"f:storage\":{}}}}}","Values":"5073e9b8714b295d1def09d0cce22cbb"}'
/mcsync/inventory/vault-27gv2au7/c1//Secret/upgraded/r-key: '{"Version":"v1","App":"web","Resource":"r-key+Secret","Order":-6,"Lasting":true,"UID":"1191e370-c879-4560-ab4a-2ccf2957c88e","Hash":"5c1ec68e21580b6e9f4e65dbf2e2d5e3824ca91fbe73d592d06851397b292214","ResourceVersion":"662","Fields":"{\"f:data\":{\"f:key\":{}},\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{},\"f:helm.sh/hook-delete-policy\":{}}}}","Values":"f0f8c32386cea9b3d8c298eecb9c1d86"}'
/mcsync/inventory/vault-27gv2au7/c1//Secret/upgraded/r-password: '{"Version":"v1","App":"web","Resource":"r-password+Secret","Order":1,"UID":"23b6954e-08b7-4670-a645-eb50f0686579","Hash":"1e9e42028c6e7c0a4ce5cb11554cb2675fa615efdcaed76f69d84928d1eab243","ResourceVersion":"666","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"81815eca0381d1668bf93f9d00f1d329"}'
/mcsync/inventory/vault-27gv2au7/c1//Secret/upgraded/r-salt: '{"Version":"v1","App":"web","Resource":"r-salt+Secret","Order":-4,"Lasting":true,"UID":"abfbd70e-2f83-4e2f-b7b6-d48c1e69eaef","Hash":"7032be7cbb89973501430d02fb915d5cf5948afe02aff622e6cb1bbe6e3808ba","ResourceVersion":"684","Fields":"{\"f:data\":{\"f:given\":{},\"f:key\":{}},\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{},\"f:helm.sh/hook-delete-policy\":{}}}}","Values":"51f1a8011e2c16bc1ff174e32c565804"}'
/mcsync/inventory/vault-27gv2au7/c1//Secret/upgraded/r-token: '{"Version":"v1","App":"web","Resource":"r-token+Secret","Order":0,"UID":"e9761851-0f90-4ba6-9428-5a4d22e210be","Hash":"10c32a1447e6f04cfbaab8f43e3abe54c1970f6be850340b91c1911ef51d0f57","ResourceVersion":"685","Fields":"{\"f:data\":{\"f:key\":{}}}","Values":"023353cce079f27d4614027f78f3e385"}'
/mcsync/inventory/vault-27gv2au7/c1//ServiceAccount/upgraded/r-pre-install: '{"Version":"v1","App":"web","Resource":"r-pre-install+ServiceAccount","Order":-5,"Lasting":true,"UID":"da8206a9-777f-4154-ba4c-852c528e407a","Hash":"f08465c812d663558832f0084d767ec7969f8cbdd76d472babb8c318ca8fcf2d","ResourceVersion":"663","Fields":"{\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{}}}}","Values":"8eeedc5f12e76eb738bc95f2cd703704"}'
/mcsync/inventory/vault-27gv2au7/c1//ServiceAccount/upgraded/r-pre-upgrade: '{"Version":"v1","App":"web","Resource":"r-pre-upgrade+ServiceAccount","Order":-3,"Lasting":true,"UID":"93387649-278d-400b-ac4d-4ae28bb5ae91","Hash":"bf73ed38fa965d63cb0b8f119d965ec00f6e63741a76e62d65d2b640eea0ea26","ResourceVersion":"682","Fields":"{\"f:metadata\":{\"f:annotations\":{\"f:helm.sh/hook\":{}}}}","Values":"4287c185a334836f1fd6bc762cdb96f7"}'
/mcsync/inventory/vault-27gv2au7/c1/apps/Deployment/upgraded/r: '{"Version":"v1","App":"web","Resource":"r+Deployment","Order":4,"UID":"3fd5ba97-7395-4755-9947-6ec4989c52ef","Hash":"55169bf38b324dfeea6ba81a146dc93149f3a66803865395d7ad8fe9417ffc6e","ResourceVersion":"687","Fields":"{\"f:spec\":{\"f:selector\":{},\"f:template\":{\"f:metadata\":{\"f:annotations\":{\"f:drawn\":{}},\"f:labels\":{\"f:app\":{}}},\"f:spec\":{\"f:containers\":{\"k:{\\\"name\\\":\\\"main\\\"}\":{\".\":{},\"f:env\":{\"k:{\\\"name\\\":\\\"P\\\"}\":{\".\":{},\"f:name\":{},\"f:value\":{}}},\"f:image\":{},\"f:name\":{}}}}}}}","Values":"2cc058948920278d8178b97b09c692ea"}'
/mcsync/key/10e79faa: !!binary IXNlYWxlZDp2MToxMGU3OWZhYTqmaHSsU3unTJN/8idPZRFgXznOXbUPeFtcYHHN
/mcsync/lineage/vault-27gv2au7: '{"ID":"vault-27gv2au7","Name":"vault","Head":{"Number":2,"Context":"vault-ue5bjc3f","Created":"2026-12-31T05:08:05.645426226Z","Digest":"4eabb8c471016c38daa44dbcfba630ae90099f5a","Outcome":{"Status":"Instantiated","Operation":"Update","Run":2,"Counts":{"Applied":5}}},"Request":{"Run":2,"Operation":"Update","Accepted":"2026-12-31T05:08:05.645426226Z"}}'
/mcsync/manifest/vault-27gv2au7/1e9e42028c6e7c0a4ce5cb11554cb2675fa615ef: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTor9JFhSMaPpscQjM5hzZhuM77eB/DVbnv9SwIPyWA4/z
    T5JTRn4AKxGpSfhnlnfBDwDutPPNq/OW3Fa5gXgmEGnOVEvm0gZAMWNtmFOEm/tG1Yyon1
    +FXTf3tQG3td3StHihSihpKXSngH4NtXd7sPX9nkLwQ29AWz5/DshgP2asEDJyO3rHSyTV
    b1diEy3aVlFg==
/mcsync/manifest/vault-27gv2au7/6f177bfb714c67770c23c402004c0be6671f2554: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTrMdRgLyXvOusIi8IVkMWptmA4H18SYYIVmWEkpNRAqmj
    eY2JN6t+z3xP4jfVkH5TAhjBRnRubdk+GjbEZ1W7wmTlAfEw3/pXyEWZH4/Tj1IRV/9J46
    lLs1TBjcAUNQgAuGzhOi3FMtrAJMKn6CGTYS84ssYbHN7EGrYqfirTFpzljbXYCaRNGMDB
    MoyFUSavO9kkUF8x2AGtXcHE8s7T+WCupzBn5FPEoYYbMvfnpsBvA3Z8d4ZvSFEpu2xdPu
    wzDRZ3TchjGuly2feyI4DUO1liD41YXdN1HroQYTSAbANeyf7wwU7vRyhtJ9r1FFsD8yAz
    0HPSXSipvyRN6WnnMlp2JxWudckvWt56GcVrX77buHy334fWXxSg8Sbc9nKmxFiywHuFZ1
    HG/cN+D+DXT5CfLEOV546+CqjhvPIWkYss2vZIUpkODtmRQzn7oeqIdJlVcbLEG+FbM=
/mcsync/manifest/vault-27gv2au7/7b3e1345ea3042daeae1efd480ca60878c61be26: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTobJIvAJVhafZkxTL25zBRkF4yl2ZTsOxRPm9vZRhXVnx
    960Iaeqr0Y3keWsOy1/agzTnaSylOK/0d8jWGNZ/GLDJFtRb5yuZBvyjERnMTiBav8pEGl
    kX7VChV4xOT+10IUVAVEYw14mr2FatcqYEi82HaLWeNz6ma3yZBs7yV4QGqCK9uW0wIhQ3
    TCIj99VltDIaRJ644Att+62e9lBRhnjw==
/mcsync/manifest/vault-27gv2au7/8bb1e7dde571eaa2f181c069ed6f6a619b988a1e: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTqhazhMNAs8fF9VnKFtFqwwkR7jyB/EPBt1mH5c/BDkWu
    tROnjPCXzrUr+AxIv5YEsZFCLopBDtJ9lCgUhf/viVodWnNWiv3BLOFvjpN6+K/aMoskIu
    VxZZIpsS3/BPBifD+9ApScWC/66lN051fUshniTpt6a0ygVstj2013oFCriQ1vWmPxqQei
    eSrrqG7HMi7/G89pIF3JDV6uuTCq6U9qTghUxnTNA+AagRkt8ZAi7gt3Squ9QPsvRAPZkn
    5w==
/mcsync/manifest/vault-27gv2au7/10c32a1447e6f04cfbaab8f43e3abe54c1970f6b: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTrbbod/MJU87qfju/n6OOaqO5xVOoor4reG0DlY+CxBqP
    SW6pgnqQsi7gHrLfMwD5apFJXw7BnH38MQmVI3EK/ysEkg9tJm/7cgaOA/6E0xaKChRlsB
    ndVNMYf63eu3vEF7JfUGqVQlPegMaYSMrBBmI/hRMm2xd3nAcVbumVwGD6aVI74D8oLbh4
    EBlW5dyw==
/mcsync/manifest/vault-27gv2au7/12396d59b697acad5129f0adb7cfa90810a3e0ea: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTpHCDne4cV17ZZwPcSQhsQsbwIsX3xIUYVacKgHjiCBX5
    YoO8V6x+ujEs07P8BDj8vruWrGTeASs01uYUC79Gv21U4Z5Ah5ZC+oOuMGVjMsuWco6vUn
    lb1KVS16roDFNRBedWylL547algDZLzkEBdTBRK9bnEIvA40W8tHy2EVV6v9MHTSz3wn1h
    ZfciQ2zry1UOIbCUfJ9PHcXBL9I6sliw==
/mcsync/manifest/vault-27gv2au7/55169bf38b324dfeea6ba81a146dc93149f3a668: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTrfQCn9kOi3O3vAD/xjP+lvQXiDEcCqZAv7hnifb3j+mV
    J8uB2lqFmwDkrPTOy8/Eo/dGD8yjayMLUQL61rRV0TqjS9geaNavnsbM2xG6PqrCGXcNVq
    CnaRA3mdwax4Wj2NDb6jjbCVUE4u79CXLCCRWrw6XRvnhGHqkMzWnr8n9MVjG9BNpMw4km
    1MOUYOSCX4FD068V+Jhavqf9kpsIltkkUvd7LyqJugad56X4t6jf7Wy/IcrANbNRQemlqR
    zvTURVtiux5ClUjEH04VsfMcaxF3/YyKQF1g744SSkZ7OGp+xV/5XyHlWBbKkhvnIQlUI7
    +Ggr5XX48/oOCvQU4+YN5zN+CoYbAYFjNTkxQ95L+z5pJ8j6DPuD1wqzHzoBz5rEKq/Xdn
    znyrv3yhesu+6Lw/VXd6cyzhPtRhyIRolP/+mYf2WnAfQpq3q9Drz/nj7tS6smMU1VA=
/mcsync/manifest/vault-27gv2au7/67709ad60c0dabcd5c60cf77d89a80c22ca6bec3: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTpNRLq7kYN7wOD5++Y/gVkEdB+lmtTU2hg7y2hK63NJdN
    MC7ZT+IHIpXMUQSEsYJ24ZSj73rRGtorjSrW33PORXj5sssYZNwKBL0zmAucXhSC68Poz/
    dKaksWloGoCs5gC6vJOjVu8Vup/eUJJUcjcGmzCiZETVFyfkNTiWttQdxQKnosZUeraZqy
    LBtVCfmQ==
/mcsync/manifest/vault-27gv2au7/blob/5e30a0511a1de84e8919d8a3061506169e475aab8e5352b23cfa95e97cd70430: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTpWhLFEB9/nTFQXs+9P+5FLPs2oyvs7Bnis4kE/VTZPf9
    krURly3pqrpobZolKcf3Gs9ksOhxirhSync3QUuBvS654m/AIAOUkQEmwMmshAu0OEIx4G
    5R0OQ+6VyLnUp0n82FdGle9Od8E1KtppCcJnbeh5P2TEEi3CoDGwREl5KvUXpB660Iu2cO
    SZD6LC9jo/SLEEmKiAObs4DLhi
/mcsync/manifest/vault-27gv2au7/blob/5f896abd3c57595c4cc65078cf9b55708b14e98beb33d8e47dfc91d3f3ecab71: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTp/EZHkJu+h3swqfnpn2/IaUkLxniTFu25BCMjPp/0pmM
    qJy8egp4fiEsIWN8jjza7VipjaNNc0YG8D1hTvnWHFbAnq3mWPQ4WZMgKHvhzqqtW4fXXz
    ipJC17eeNbx9XgOjZPZisMiUzHdOK8mmwifsNkRKcNR019qLP8Ks6n+MkWe1cmDErLmMYg
    5Oe7von1585EBCuxvk1i7X4BG0qnnm5oNeHLOBghWEO0uf2PJRCNGivMC6crfuiYiZd/fy
    nCUEbZfAk/U22QmCVKxxxkqaphxa/M66nOpAfGxrRWirpsRvzFFEi+6R2QQnEMzONf5x+D
    iz3auk4s5cfWiBK1PDuc3wjmh4vS4dlzulxP3v+PpaPw4tHqWlBz1CJDhuQWOiaaTxbpph
    BoiRJU36ZUjAaIWJuQfJ1hrS4cEei5CWsHK+PpsRzu0DgRetorx7+Ckl2Kkp+lcqq4EY43
    WOyL9h0SUwU+MopuZprwBrYzs+FosHk9kPf4d8zCI3ceWkaBR5TLZKNo7xUrMo9g3YPhe0
    3oAS6z0=
/mcsync/manifest/vault-27gv2au7/blob/7c136a77b8a82c5ddbfb52a447c45f6e24ade05743a9668a38aaff2371cc60e3: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTpKRwaGxF0zJLNstcv+NHWXYJqbrdFgNsYVtg6iSUnIae
    8xj9A9RwzCUYwVai86eGFouKGIbQiuLMM8Aw+/JeKNyrnCPO7fJ/encx2ibNP80RJpb5ti
    vNMr
/mcsync/manifest/vault-27gv2au7/blob/58b60e00d0dff68186cc28a482723bad025c1d9490e084ae86c6d6d3aa372775: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTo1Zj5ag6wqDHTLXVro2ABE7zgWiYJbnkeDbU+bZpF/LV
    g1CfeubeXFPAYzd4gr/pi3T1CjtKdijpBck2I73V3RcMpkk4uLzgnVrx5KQlmmwPztZbgy
    QA08Wny4bSZX4qFB75KtvwSYixH0ZfwYFqx6RT1AM6wjJzF+avL6NuqHDaq+ya0ty7ZLx6
    vi67AW67VH7s9N4rJXcJO+K2yMcGFwywRLtKmwHRFgdU2N+piAqmw9OOfQ/8pW8Y/LZ4SZ
    K0EwG0t1sTkr0Emj3UBTIYxY7MG4e/HzsNziUIwBAtAZra0skuDWOsEUmP+DAXD1qiQZKk
    2IPkkfqcrxbrnmcME0E7QFGweo7vyhqJ/Mkpm6Amj4PlaCR1Dn12IQhUjmjs/xIpphab2r
    MHX1pt7I3dFtiGW+KNJ0N6L3s//ZCxaM+ad32tatBxWahzeFwoZeyLLcaKOxPWA8tQuGAo
    PfkZUiNQ78ed0xqG+5O/ZBvH/PPg8nxI1Fj23gBZehL0qjM3QIAKvIWAD9amf01U6l205P
    5L0eBHKb
/mcsync/manifest/vault-27gv2au7/blob/58c9a62ddbf36d7e1632975c192672762b6ececaff7e49cf04b9fb0fe00f639a: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTqoImy2yZ7/bRtX3g5y7+kBT8ENNDqqmUzii1JT0C+9ih
    LFHHiz0MbLFXURMY/P6qMZwKmdsezqnWN2cK6BuleFiTjWXB5+BFqPpRNVETAA+BiDBlBI
    ykQdIcgBBAV0k82K6CE7Lsh3cRCe0lHtL8/Gp0qHfqt1opIFPfRVb62yQc7eaTBgS8Yyts
    M1pviBgSzCUBg09Gtjfc4LOfzOD7WOWuwCJ11Fr5c59QJ2wmcFnTieUF1DejMgCW4ZvOZL
    joCvPWJ1ijPUbl7Eswc+rfrThFnmCcbLjupohMdSHTLIO511D9aZ3IaoBHHaGZGvTXKATy
    hQ7mmlPUJhhgPmuWFdJWwvKRg1sFkUl/wXDjrhpmp4KrtbOHahlqPIrDV2MLzkWardALQz
    I/kbsvuu/z7gvRz2Fv+MAizduMvMTvR9wwGDIAnZeQ11k64THmtZx8LtD0pny5BtW4Jvt/
    qJU2tWHJCdjtjGbKLasoKJ2mm2XL63tCr5K74iIcMnI4cIKBCc5TqjciyIE34ygnEPHgX7
    nSUTHCfXBm4QPo7XqHhM9A4EsYor9O8PPkhu/1LrneYE65xC9ZamQ2DxJyZkDf0qXjGII4
    ubgR91mJJVGc07iBmerjLE7iA+MLpL/bzyZRUHoLdhty0DFqI/327hjFeiKQEtRHjiCCW0
    GxAyeaJgCYJ6MEhREG1Ey2udLH4VJ/D6ytDYqYR5YkIYv0pyfvlJOSidb6ROvuUb5SxC6L
    mgc5xzirjveFOPprFI/lAR8btjWoTffpfZK66CD4hncCGH3INHkMPh+plAgE+AVbU0XW3U
    jKjCD8/ANAParC+L9dv3twl/+j+B6Egd/FoML/F+1zTJu9ZONMqoZ2L2SZwEus+b5qjIXr
    q7EhzrPScid7Q4uLFVvYZE8DnJLfXfAL0bGMwM1b3aZCTKds425lMOtu1aQfGZK2r2an3A
    xwqgU0BIart5x7DEHinyVNVS798AzxPKhqbhOdRarU9GD8yVLKWjo/wi2O9w7foXOiCFYB
    42IIwiEN+YNqAmfZ3SvJ5IFhF2q1E+mlsDVt2X0w/tok5Jn4FYr4ZXFv8y1LdgdhCSJR8k
    u+EemH4jFOaZTCj2VeGn+hvG0VeZrax5kqLF+72kgmYPXnGuIwdh//M/u4QV5cTjUdcXGC
    k7lSWkpUfABlqS53Z0gXoAW2XIT7xIj1i2Hj8sH0t/MPzdTU1n1F8dvsbWa9BDKhwWIi/W
    jShCdDPef+/cBB6Qp+WkxBd0jA==
/mcsync/manifest/vault-27gv2au7/blob/884183ab0c2729d4d84517253af0591913bb703df721fe6b413d4664718154d2: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYToIcCtLP/A9h0IbnyhKIlL02tfQxoKfKxGKE05N7cc9RX
    t3qiTGU+hj5Yvb/1FMbANCCHDJhYo6oz3Xt71Sd19l1w2aa2wGwlPqQ1l45FtPHoS50SJ0
    /AA6v8QRNOv5O1s2SWoSlzLWMHuhkb2Qqu4X4JxXsAFd7N6JiXdfYziOKfAegBiOqWJJLF
    C0zzse8ddeinNF8OVAuq/gVLdLRBbYbyVglmLsYSOStQQv0KGPjsab7BD6E6oxAQHTPN3a
    8X8YNsfh+REvCHkQE0L1NHZBv5PGJVPJ/y0/hECsMhWfeeWQMisD02dlivSLT3nGfgAgqu
    LCaVsoCvvv5NBZrdjb0nSGhRVHozE68rRXRiMzYKtN0488ZcGLX1RM/3Ken/WKJuKXpI9M
    YPOdIcPaoMiOQ68xefnNIT9/EJ3+qSMo54Oce+5oZ38XXuyc1TezcvXgfMeu+rnTeuMJL9
    FwV7qTte+IgjdIEcJznMgWpNsBD5anlKgma+5n56X1fv8EHNe3TLKlVkEHhhSxdvpQ/6r+
    l2grqhgVH8Fs/MmOUv2vrzfyDIzwzMMIHIxEq+7+21obb0lX6XmCYSle9hh94pYmUGUw8K
    SLNnHFvb3m0+Jo8KRAaFKP4quldp7uhDEhezN4O/dWn/IVcJesdoJezquEEw==
/mcsync/manifest/vault-27gv2au7/blob/310499468fe70f4e1acfb6cf6b5704ffc88fdb09bd8c23ccd217b4d744ee8a7e: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTo8SyHvc+/9pzDQpY5YlpDigzz3Ufe4oTysUyGfhGZJSm
    s+O7P1A0nPtXz1GeKIhGcS8BR0FKHPqmY4DLKezICrazyUMYa+TC1KYZ+/0LvJq2Wlskvc
    lkLNG9LeLzmuc5cI1oygdte/5jlNS+ZPZmpiv7epBTlNS3IAFe/D1itFiKVy/RSXcqXk72
    zFP9wtRQJBK5Aar84Qot5Ca7I=
/mcsync/manifest/vault-27gv2au7/blob/c66f6efb6cd8958b02c53cfe89f85543b7823d8529e9cc0c0c60c69bfd5ba140: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYToh+lnqd+SVx1kC+h4oNGT9kSOajG6Wf+zXmqjiarAQ5k
    VvtXkh48Tq0QaPC41V24b2P5eUm2ozaQCmlNqhZlRm7f1LEY26WSXoRAy1IX5FszF9hbgK
    Wee3c+LhkIIVbKwe/YcsQRnR8j+DKnsewSLk6GgXpNDtXS6F9MONnIRUd97Y6bC+vuvCMR
    BAj6YRBmqbv10seQ+h2ZPWznAkp242feyzJts6L3rMHHrPuV7z+cJ+L9DZ/5/lq+relHj0
    r4o8811fDzIfm9FbHhvr6GBFXza8fZWDJp7Hruo0ehxEwBbEUuJCoZReXrWzmPJBlqI/C9
    jBBFKIrlPpz3b+XW5GNgQOxR5yRx6UDw45MinjtzjChRS/3JEzx6PYlFvPBvpvZPJVCJ2v
    0nnpf1fDk+g3CNMPiB7M+w==
/mcsync/manifest/vault-27gv2au7/blob/f7cb3ae52f5de71ea881cbde98efd6071e35a410c51d92971148a6c979002c89: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTpUnhGX9zMoMrj596/7umjfn8ut6ZxuY8/0Dmo3am3TCA
    YkFI4Rw7kh+Iwz06irzp1OJfc8F8WDEzVBJ0xxBY+LXrwhRu1sIaJ25tlsQgmovsiHpVjP
    1NVfn3mijBLYjx9reaNx4pLdw0pFqpBqR1cUNR37mJj5fxkLINj/SCqq3CftNT8YXh1O4i
    WGXzL9mFm8rNhBic3NrvZBPFDOaXhV9S11e3g0tyPdS4mgoUJ+aUXjGYU75xlkl+JYLl3U
    xhYojUyi1RkDE7ojytb6DXEKUDGvf9aX88ZXqHgrqCYwV036YoyYxnV+t9LSvDNyJSmIsn
    rnQ71zWeKehXI562N3j1r4CEZf8Mv8q213a/K7r3s6/motqm/7qAw/iDM+g6nYJbtviTBK
    /YdHyshFZPoUnNroHSft4At78S8Ir+YEl3NzcsFpLmjY7jvLppNuvmg0nuDi9LaCYLQxPG
    Bp/orHhwduypE49Dv75/RFcy75VI7C5KRjqq2fqoLhaEp0IKRpzGZuJl9qZfXUf6OB
/mcsync/manifest/vault-27gv2au7/blob/ff5aacd4ad31084c8778918d8585e87774928257dea8a6323aaaa1569e8c3116: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTqDF7K4XYtNTcUAE9s0XuM0iAj+z9qnIVaHorxPUWbOrn
    zStVeD1ffZsgu4ui+wO67wm5JnhOgkPUvflBbWYw5unqEOSA7PRTeODksdbjCclVWoreSN
    O0AQgorcC79VfhndxSNKpilyZHaydzYOcPo6eHwFqvoSB+Yxtud+KyaQlGUd6qyBhqQZOp
    civhbKMRnHJThtL9avFQ6Bbx25WqaypPP+UeCpqCWe0N1kTxUGIpDD7oU9GguCHRil6O2E
    jkt8gsEGLcWyK5Zd2m5f48suQdrSWQJm43QILh7u/Vwv+uuYARHG5ZLTPJL+9zztpXwkJx
    a5MUS+aN1JThO5qJpen3TCsroWDsImyGaCsivNmyFv1e/Y+m5sqcicgccTsKhta7p2aCln
    y8QVpXx5aHPP7Gi+XxWEMKVfrGzAn9qlUnO/4Y9UbuedrY2KvvHWZHiPsl/1uIUsBiGwgj
    t6v0W/Sz1qDIbfQj9M9N3qNDrXPYJY+U1k52eYaHEuW581XwXQfs+UoFHMq7ar3XTfMwo8
    YbWuOnKjJhTfiee/FwLYRj6IdkPWPxYR91nXR8MAYjsc8m1dFvucrEn9npEBI17hnOTF52
    d2rtVOPcwtElzS2O/iJGYOHwE5Xnh7Mm+gGOdaj1lFyPc7UCtfJ9WwhwvqN82Kvs4VI3ay
    T010P/YHSistJDEn6HfAWSNAAuAzZN9fp90TcMFrE/YQ7UMNO+WRuLHdQuw9hKycifvSqy
    qHGUqs6yxJi/M7qYlf7XuaOVbyqeyVkm8JsFS9JKLH6wDYt5xWtdzDW0wol3TDq47UT7mH
    MJNtuuY57nMdbwTH9JoVUKBo8f9Pn1gTflQcs4rj1MXK4XAAR0PRqit9Hgsw/33ImzwfGV
    t3sFeUc2xVCviwNc2V8nF9PY/W6wOTSB+2eNBAwHFUmm4pQQVM0qR2sNTNOW81e4MqKytZ
    s2EKTmX4p6A8jrFdR4Xf+AhfDMbjQTuFAAEajkC7GgdpQIX4EOoRPRxFes8T9Tl4Xtwmuh
    tqK3MydDublgnlONAld5WhZEQQaZxHjDQtklPjXzhFjmOSiCiWmWHYggyk7jRiP9rx02Nz
    fpzD/dxSJ8ZAABsxmjsc+V/NnvoAJzLKBym0mF4nMFWRVkxc7r5sOYSjdOAoEER4YhSc1B
    DJz8cRa3HbVeKSIt37KhAtlbPHW7ewwD5mNKypY5CIQDr/GzdK3FuIatuVHaWCnJycb5Qy
    PQ6zRNvZ9p8xp5CaqecnrFNjvxeFPiIN
/mcsync/member/vault-27gv2au7: '"vault-27gv2au7"'
/mcsync/member/vault-ue5bjc3f: '"vault-27gv2au7"'
/mcsync/name/vault: '"vault-27gv2au7"'
/mcsync/observe/vault-27gv2au7/request: "true"
/mcsync/plan/vault-27gv2au7/: "12"
/mcsync/plan/vault-27gv2au7/web/c1/: !!binary |
    IXNlYWxlZDp2MToxMGU3OWZhYTpNUOviXwuaGO5PoQwOc45DhUKHQgnyaRwpiIkZPtYKIx
    V2uNQgrsFOB3ADHxxpQ3aNUBkZCGsq/iH6s4pLAJVp/qNcYkxrJ/Dyrz9/Am/xBBMtYDtp
    bb5k5JrQwPFSICMKNIQmGRWuvr45MWRy51Clktq4PgReJIVTzUvkCQGcYX63JLL6wAyFKk
    rIZ6nycCo3EK88jEgvnmJC2MJqjEuc6ZlEaE+w6UUgS4hiZ8paLBSKwaz6GhxJWlbnoUov
    HIs07EaXFqpEGR8gG96VtdXRmhKtvnxgPrqV5MEYVF2Gd0hwEBpzX9oINDrrnlRW7FNgj+
    Yb3SiyzQ6QxOPFWeO/Q+IlMdsnzdqaAvVfqV8J6kDfWdjYrN1cl+3KcmKai61pLIxebrh1
    1FAFlWXsNsFX2dPvWyO8mLyllk5DECNtkhlF1iUT04B5x7rO68yGPsF0H6MvOFLsKxQHdY
    TltDhAkQSbxmn48X8oMPRPa+q6sXucw37r8k3AYMZ9+8fu6PV5M6cER8SQh4gDRjDb49n8
    ExiW9M9gcyAUqMTS
/mcsync/plan/vault-27gv2au7/web/c1/001798693684066539: '{"Number":1798693684066539,"Plan":"deploy","Branch":"72a8e180bb35e4f74fa5e75a49fab2044ff1f095","Occasion":"install","Revision":1,"Run":1,"State":"Complete","Share":1,"Started":"2026-12-31T05:08:04.110569823Z","Ended":"2026-12-31T05:08:04.706864247Z","Steps":[{"Name":"pre-install","Verb":"run","State":"Complete","Share":1,"Finished":4},{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/plan/vault-27gv2au7/web/c1/001798693685795429: '{"Number":1798693685795429,"Plan":"deploy","Branch":"b4819e36d1d8b1ed02abc1b304aa7563e2642f2a","Occasion":"upgrade","Revision":2,"Run":2,"State":"Complete","Share":1,"Started":"2026-12-31T05:08:05.839147976Z","Ended":"2026-12-31T05:08:06.297619638Z","Steps":[{"Name":"pre-upgrade","Verb":"run","State":"Complete","Share":1,"Finished":2},{"Name":"apply","Verb":"apply","State":"Complete","Share":1}]}'
/mcsync/revision/vault-27gv2au7/0000000001: '{"Number":1,"Context":"vault-27gv2au7","Created":"2026-12-31T05:08:03.973538187Z","Digest":"4734aaf381c8e4178eba7c01ce9e5cdf5a260031","Outcome":{"Status":"Instantiated","Operation":"Install","Run":1,"Counts":{"Applied":5}}}'
/mcsync/unused/vault-27gv2au7/6f177bfb714c67770c23c402004c0be6671f2554: "1"
/mcsync/unused/vault-27gv2au7/7b3e1345ea3042daeae1efd480ca60878c61be26: "1"
/mcsync/unused/vault-27gv2au7/67709ad60c0dabcd5c60cf77d89a80c22ca6bec3: "1"
/mcsync/unused/vault-27gv2au7/blob/5f896abd3c57595c4cc65078cf9b55708b14e98beb33d8e47dfc91d3f3ecab71: "1"
/mcsync/unused/vault-27gv2au7/blob/58c9a62ddbf36d7e1632975c192672762b6ececaff7e49cf04b9fb0fe00f639a: "1"
/mcsync/unused/vault-27gv2au7/blob/310499468fe70f4e1acfb6cf6b5704ffc88fdb09bd8c23ccd217b4d744ee8a7e: "1"

- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 13617b024357e8500e6264faa9104feeebaf4b33ea7b8cd302ac4a08ce155a96
        mcsync.io/owners: 5g77oa2b/deferred-hamjdxsg
    labels:
        emco/deployment-id: deferred-hamjdxsg-deferred
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:50:01Z"
    name: deferred
    namespace: interrupted
    uid: bc80928b-a53a-4049-ac29-f63608a3c6c8
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 15660048876c597380f805164ff2af605ee57b20460ca868fd593f80e40c7de7
        mcsync.io/owners: 5g77oa2b/finishing-iks4ceu4
    labels:
        emco/deployment-id: finishing-iks4ceu4-finishing
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:49Z"
    name: finishing
    namespace: interrupted
    uid: 2242985b-f9e3-4ac2-af28-62e6b0ecdb8e
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ec70b11a4ccf90a744b71842064e0ac2f81c3f38b290c2e0129a55dc0a8e5840
        mcsync.io/owners: 5g77oa2b/install-krx6eiew
    labels:
        emco/deployment-id: install-krx6eiew-install
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:36Z"
    name: install-a
    namespace: interrupted
    uid: 62ddf896-86c2-45fc-a7b9-88416eefcfc1
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 054da0f58dbc7853ddb5b79585255078cd66f269eca97f90dbd0c41eb919403c
        mcsync.io/owners: 5g77oa2b/joined-2cgcdz5a
    labels:
        emco/deployment-id: joined-2cgcdz5a-joined
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:57Z"
    name: joined-a
    namespace: interrupted
    uid: b5c28b5b-466d-4aeb-ac26-02c76a2d132e
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 6f01afaf88392ebe1e671d916421d61fede6996fd04aabfbc3b3d91a5877de79
        mcsync.io/owners: 5g77oa2b/joined-2cgcdz5a
    labels:
        emco/deployment-id: joined-2cgcdz5a-joined
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:57Z"
    name: joined-b
    namespace: interrupted
    uid: adf0d0b5-46a6-43c9-bcf9-40171cdb7053
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 4557b06fa577f2ef90392a8fed9da969de325f75796e688b2ff1bcd5cf6c6a47
        mcsync.io/owners: 5g77oa2b/leaving-vse7p5p5
    labels:
        emco/deployment-id: leaving-vse7p5p5-leaving
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:53Z"
    name: leaving-a
    namespace: interrupted
    uid: 69071d3b-b284-47bf-a43e-365fb43fd07c
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 29883f5d38500a5b289f74bc6b7eea7b45a95917bc2bebe5dda5d878b66b1e53
        mcsync.io/owners: 5g77oa2b/offline-mxppnqua
    labels:
        emco/deployment-id: offline-mxppnqua-offline
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:50:01Z"
    name: offline
    namespace: interrupted
    uid: 8f4cb1e2-fad7-4aa6-99b5-40287ca331f9
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 429601482b17721094df6e5f5517d0c6ef396d50e05adacd5c675f00e0b6de08
        mcsync.io/owners: 5g77oa2b/paused-76bsrp7b
    labels:
        emco/deployment-id: paused-76bsrp7b-paused
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:44Z"
    name: paused
    namespace: interrupted
    uid: a92a2166-ce4d-4c3a-838f-6f317606472d
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5b0b2d8ca24e3342d32181dde5f5c465fa8142a22727ff62e1f75da330079a30
        mcsync.io/owners: 5g77oa2b/pruning-uczusrde
    labels:
        emco/deployment-id: pruning-uczusrde-pruning
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:39Z"
    name: pruning-a
    namespace: interrupted
    uid: 540fef6a-355c-44ea-b525-f0e22982cf93
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: f89861193325b6ca1ed536860fcbc32f3957aa6ac1516daa28424dcc3df1f77a
        mcsync.io/owners: 5g77oa2b/pruning-uczusrde
    labels:
        emco/deployment-id: pruning-uczusrde-pruning
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:38Z"
    name: pruning-b
    namespace: interrupted
    uid: 3f76b646-2d59-4f72-bcbe-d4404c88290d
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 9cae1bb967a664e1d11135ac77851a94a68fa1d0d58d2944bf5629feb4dfc9e3
        mcsync.io/owners: 5g77oa2b/rolling-znuue7xc
    labels:
        emco/deployment-id: rolling-znuue7xc-rolling
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:43Z"
    name: rolling
    namespace: interrupted
    uid: 8dd8de5f-111a-4aeb-bf26-62bf125c5726
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1ac74523dd5e23fba883bda50202906f54d83cfb43a2436102eccab396f94a4c
        mcsync.io/owners: 5g77oa2b/running-wvr4r3f2
    labels:
        emco/deployment-id: running-wvr4r3f2-running
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:46Z"
    name: running
    namespace: interrupted
    uid: 63371080-133b-4392-a82c-c99cfcaa2c48
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: d96fce82d48e5cebc42fd0b0660994a57f0b8681185906ce77148048c752571b
        mcsync.io/owners: 5g77oa2b/1729
    labels:
        emco/deployment-id: 1729-theirs
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:37Z"
    name: theirs-b
    namespace: interrupted
    uid: 9015540b-0187-4445-8651-3795f09f3901
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a15f24f841892f18f023f82aed81705e6ba60b414660ba71b06380c47dc83baa
        mcsync.io/owners: 5g77oa2b/triggered-cg2njgop
    labels:
        emco/deployment-id: triggered-cg2njgop-triggered
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:52Z"
    name: triggered
    namespace: interrupted
    uid: 69ea2ce3-9e1a-4bea-bf97-1f2fada1ad05
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
        helm.sh/hook: post-install
        helm.sh/hook-delete-policy: hook-succeeded
        mcsync.io/created: "true"
        mcsync.io/hash: 98be7794a05bc8b835b5a8adf46502667d463dc84a4e60ff3dc2c7cfc08fcbf2
        mcsync.io/owners: 5g77oa2b/finishing-iks4ceu4
    labels:
        emco/deployment-id: finishing-iks4ceu4-finishing
    managedFields:
        - apiVersion: batch/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:helm.sh/hook-delete-policy: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:spec:
                f:template:
                    f:metadata:
                        f:labels:
                            f:emco/deployment-id: {}
                    f:spec:
                        f:containers:
                            k:{"name":"main"}:
                                .: {}
                                f:command: {}
                                f:image: {}
                                f:name: {}
                        f:restartPolicy: {}
                        f:schedulingGates:
                            k:{"name":"example.com/test"}:
                                .: {}
                                f:name: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:49Z"
        - apiVersion: batch/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:status:
                f:active: {}
                f:ready: {}
                f:startTime: {}
                f:terminating: {}
                f:uncountedTerminatedPods: {}
          manager: kube-controller-manager
          operation: Update
          subresource: status
          time: "2026-12-31T11:49:49Z"
    name: finishing-job
    namespace: interrupted
    uid: 849d97fb-e80e-42df-b7f9-23e4e0e695f7
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    suspend: false
    template:
        metadata:
            labels:
                batch.kubernetes.io/job-name: finishing-job
                emco/deployment-id: finishing-iks4ceu4-finishing
                job-name: finishing-job
        spec:
            containers:
                - command:
                    - "true"
                  image: example.com/job:1
                  imagePullPolicy: IfNotPresent
                  name: main
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Never
            schedulerName: default-scheduler
            schedulingGates:
                - name: example.com/test
            securityContext: {}
            terminationGracePeriodSeconds: 30
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
        helm.sh/hook: post-install
        helm.sh/hook-delete-policy: hook-succeeded
        mcsync.io/created: "true"
        mcsync.io/hash: 0190e082df19b36c0a27f5dc360fde7f99b636e1f06cc8cddac7a32689a6d401
        mcsync.io/owners: 5g77oa2b/running-wvr4r3f2
    labels:
        emco/deployment-id: running-wvr4r3f2-running
    managedFields:
        - apiVersion: batch/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:helm.sh/hook: {}
                    f:helm.sh/hook-delete-policy: {}
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:spec:
                f:template:
                    f:metadata:
                        f:labels:
                            f:emco/deployment-id: {}
                    f:spec:
                        f:containers:
                            k:{"name":"main"}:
                                .: {}
                                f:command: {}
                                f:image: {}
                                f:name: {}
                        f:restartPolicy: {}
                        f:schedulingGates:
                            k:{"name":"example.com/test"}:
                                .: {}
                                f:name: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:46Z"
        - apiVersion: batch/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:status:
                f:active: {}
                f:ready: {}
                f:startTime: {}
                f:terminating: {}
                f:uncountedTerminatedPods: {}
          manager: kube-controller-manager
          operation: Update
          subresource: status
          time: "2026-12-31T11:49:47Z"
    name: running-job
    namespace: interrupted
    uid: ba2b56ac-ff52-4020-83d9-df142e0f0a7a
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    suspend: false
    template:
        metadata:
            labels:
                batch.kubernetes.io/job-name: running-job
                emco/deployment-id: running-wvr4r3f2-running
                job-name: running-job
        spec:
            containers:
                - command:
                    - "true"
                  image: example.com/job:1
                  imagePullPolicy: IfNotPresent
                  name: main
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Never
            schedulerName: default-scheduler
            schedulingGates:
                - name: example.com/test
            securityContext: {}
            terminationGracePeriodSeconds: 30
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1212aba60d6479499a74757f51b8f1216114ac1852f5b945611623a15176a92d
        mcsync.io/owners: 5g77oa2b/triggered-cg2njgop
    labels:
        emco/deployment-id: triggered-cg2njgop-triggered
    managedFields:
        - apiVersion: batch/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:spec:
                f:template:
                    f:metadata:
                        f:labels:
                            f:emco/deployment-id: {}
                    f:spec:
                        f:containers:
                            k:{"name":"main"}:
                                .: {}
                                f:command: {}
                                f:image: {}
                                f:name: {}
                        f:restartPolicy: {}
                        f:schedulingGates:
                            k:{"name":"example.com/test"}:
                                .: {}
                                f:name: {}
          manager: mcsync
          operation: Apply
          time: "2026-12-31T11:49:52Z"
        - apiVersion: batch/v1
          fieldsType: FieldsV1
          fieldsV1:
            f:status:
                f:active: {}
                f:ready: {}
                f:startTime: {}
                f:terminating: {}
                f:uncountedTerminatedPods: {}
          manager: kube-controller-manager
          operation: Update
          subresource: status
          time: "2026-12-31T11:49:52Z"
    name: triggered-job
    namespace: interrupted
    uid: 4c45b31b-8c78-45dd-9ecf-36c8db1f0bdd
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    suspend: false
    template:
        metadata:
            labels:
                batch.kubernetes.io/job-name: triggered-job
                emco/deployment-id: triggered-cg2njgop-triggered
                job-name: triggered-job
        spec:
            containers:
                - command:
                    - "true"
                  image: example.com/job:1
                  imagePullPolicy: IfNotPresent
                  name: main
                  resources: {}
                  terminationMessagePath: /dev/termination-log
                  terminationMessagePolicy: File
            dnsPolicy: ClusterFirst
            restartPolicy: Never
            schedulerName: default-scheduler
            schedulingGates:
                - name: example.com/test
            securityContext: {}
            terminationGracePeriodSeconds: 30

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
          time: "2026-12-31T11:49:37Z"
    name: install-a
    namespace: interrupted
    uid: 589122f4-9f0d-403b-82e3-03da85cb72f0
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1253a1d058cda120239574ff2c1b967a99dfd3af506c40db2da0d2af14d0d3a6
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
          time: "2026-12-31T11:49:37Z"
    name: install-b
    namespace: interrupted
    uid: b3df097d-ca26-4b5d-89af-ada9e0eda861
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
    uid: 861b167f-8076-4ccb-935b-3dda409dd40a
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ad85d9582db09d355a48cab47d639a5e509be3ddf1b11ec1fc8d39065f7b14b7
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
          time: "2026-12-31T11:49:40Z"
    name: paused
    namespace: interrupted
    uid: c49ad3d6-382e-4fcc-ac40-e2e97f9d9c07
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 767dde8463a099b3fed06f0a8b208758c8df8ac19f9a47009600aeb9c293f94b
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
          time: "2026-12-31T11:49:42Z"
    name: rolling
    namespace: interrupted
    uid: 116b1e70-349e-4078-a79c-215fc74ee498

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
    uid: c519b092-34f2-489c-a7cc-4cfc3f01f442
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
    uid: 7f5c70f5-9554-41ac-ae4f-2ae5e86693ac

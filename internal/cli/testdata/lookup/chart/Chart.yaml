apiVersion: v2
name: census
version: 0.1.0

# tofu apply -var-file=env.tfvars
backends = ["blue", "green"]
sticky   = true

# The replicas' settings. ../settings.yaml lists them all.

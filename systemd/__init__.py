"""The service's units and a commented configuration, which `nasion init` fits to an installation."""

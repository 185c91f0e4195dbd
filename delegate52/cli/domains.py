from delegate52.cli.terminal import JsonOption, print_json, print_table


def command(as_json: JsonOption = False) -> None:
    """List the kinds of document that can be scored."""
    from delegate52.domains.registry import domain_names, spec_path
    from delegate52.metrics.spec import load_spec

    specs = {name: load_spec(spec_path(name)) for name in domain_names()}
    if not as_json:
        rows = ([name, spec.field, spec.format] for name, spec in specs.items())
        print_table(["domain", "field", "format"], rows, text=3)
        return
    print_json(
        [
            {
                "name": name,
                "field": spec.field,
                "format": spec.format,
                "files": spec.detect.names + spec.detect.shared_names,
                "counts": spec.counts,
                "presentation": [rule.what for rule in spec.presentation],
            }
            for name, spec in specs.items()
        ]
    )

"""Reading a provider's XML, without its namespaces."""

from lxml import etree

from fleetmux.providers.errors import BadReply

Element = etree._Element


def parse_xml(body: bytes) -> Element:
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(body.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise BadReply(
            f"The provider's reply is cut off or not XML (line {error.lineno})"
        ) from None
    if root.getroottree().docinfo.doctype:
        raise BadReply("The provider's XML has a DOCTYPE, which could define entities")
    for element in root.iter():
        element.tag = str(element.tag).rpartition("}")[2]
        for name in [name for name in element.attrib if "}" in name]:
            element.set(name.rpartition("}")[2], element.attrib.pop(name))
    etree.cleanup_namespaces(root)
    return root

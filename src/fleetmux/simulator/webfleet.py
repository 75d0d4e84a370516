"""WEBFLEET.connect: one SOAP 1.2 call, credentials in its body, and errors in ordinary replies."""

from typing import Any, ClassVar
from xml.etree.ElementTree import ParseError

from aiohttp import web
from defusedxml import DefusedXmlException, ElementTree

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.vendor import Handler, Refusal, VendorApi, iso_time, scaled, xml_of

SOAP = "http://www.w3.org/2003/05/soap-envelope"
SERVICES = "http://connect.webfleet.tomtomwork.com/services"
MEDIA_TYPE = "application/soap+xml"
ATTRIBUTES = "xmlns:soap", "xmlns:ns3", "objectUid"
UID_PREFIX = "1-10000-"


class WebfleetApi(VendorApi):
    secrets: ClassVar = {
        "account": "demo",
        "username": "dispatch",
        "password": "simulated<webfleet>&password",
        "api_key": "simulated-webfleet-key",
    }
    first_id = 1

    mtom = False
    """Whether replies are wrapped as multipart/related."""

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [("POST", "/objectsAndPeopleReportingService", self._report)]

    def too_many(self, retry_after: float) -> Refusal:
        return Refusal(self._result(8011, "request quota reached"))

    def internal_error(self) -> object:
        return self._result(9000, "general error")

    def device_id(self, vehicle: int) -> str:
        return f"{UID_PREFIX}{vehicle + 1:09}"

    def vehicle(self, device_id: object) -> Vehicle | None:
        return super().vehicle(str(device_id).removeprefix(UID_PREFIX))

    async def _report(self, request: web.Request) -> web.Response:
        try:
            envelope = ElementTree.fromstring(await request.read())
            given = envelope.find(f"{{{SOAP}}}Body/{{{SERVICES}}}showObjectReport/aParm")
        except (ParseError, DefusedXmlException):
            given = None
        if given is None or request.content_type != MEDIA_TYPE:
            return self._envelope({"soap:Fault": {"soap:Reason": {"soap:Text": "Bad call"}}}, 500)
        *user, key = map(given.findtext, ("accountName", "userName", "password", "apiKey"))
        if user != list(self.secrets.values())[:3]:
            return self._result(1101, "User could not be authenticated")
        if key != self.secrets["api_key"]:
            return self._result(1143, "API key is invalid")
        self.limit("report", 6, 60)
        return self._result(0, "OK", {"resultItem": list(map(self._item, self.fleet.vehicles))})

    def _item(self, vehicle: Vehicle) -> dict[str, Any]:
        item = {"objectUid": self.device_id(vehicle.index), "objectName": vehicle.name}
        if not (fix := vehicle.latest(self.fleet.time())):
            return item | {"deleted": False, "status": "0"}
        return item | {
            "deleted": False,
            "position": {"latitude": scaled(fix.lat, 1e6), "longitude": scaled(fix.lon, 1e6)},
            "speed": scaled(fix.speed_kmh, 1),
            "course": scaled(fix.course, 1),
            "status": "A",
            "ignitionState": scaled(fix.ignition, 1),
            "odometer": scaled(fix.odometer_km, 10),
            "posTime": iso_time(fix.at // 1, precision="seconds"),
        }

    def _result(self, code: int, message: str, results: object = None) -> web.Response:
        result = {"statusCode": code, "statusMessage": message, "results": results}
        response = {"xmlns:ns3": SERVICES, "return": result}
        return self._envelope({"ns3:showObjectReportResponse": response})

    def _envelope(self, body: object, status: int = 200) -> web.Response:
        text = xml_of("soap:Envelope", {"xmlns:soap": SOAP, "soap:Body": body}, ATTRIBUTES)
        kind = MEDIA_TYPE
        if self.mtom:
            kind = 'multipart/related; type="application/xop+xml"; boundary="part"; start="<root>"'
            head = "Content-Type: application/xop+xml; charset=UTF-8\r\nContent-ID: <root>"
            text = f"--part\r\n{head}\r\n\r\n{text}\r\n--part--\r\n"
        return web.Response(body=text.encode(), status=status, headers={"Content-Type": kind})

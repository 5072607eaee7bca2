<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="targets" tilewidth="64" tileheight="64" tilecount="12" columns="4" objectalignment="center">
 <image source="targets.png" width="256" height="192" />
 <tile id="0" type="turret" />
 <tile id="1" type="flak" />
 <tile id="2" type="hatch" />
 <tile id="3" type="vent" />
 <tile id="4" type="fuel" />
 <tile id="5" type="hangar" />
 <tile id="6" type="radar" />
 <tile id="7" type="silo" />
 <tile id="8" type="depot" />
 <tile id="9" type="mine" />
 <tile id="10" type="tank" />
 <tile id="11" type="boat" />
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="dart" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="wasp" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="spinner" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="gunship" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="bomber" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="lancer" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="sniper" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="hive" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="phantom" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="aegis" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="skimmer" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="moth" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="comet" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="seeder" color="#ff7840">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="manta" color="#ff44a8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="scorpion" color="#ff44a8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="owl" color="#ff44a8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="crucible" color="#ff44a8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="sentinel" color="#ff44a8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="secret" color="#86e048">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="courier" color="#86e048">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-32" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="tank" color="#fcd83c">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="boat" color="#fcd83c">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="launcher" color="#fcd83c">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="train" color="#fcd83c">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="mine" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="turret" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="flak" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="hatch" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="vent" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="tower" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="pylon" color="#ff4040">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="fuel" color="#d0dee8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="hangar" color="#d0dee8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="radar" color="#d0dee8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="silo" color="#d0dee8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="depot" color="#d0dee8">
  <property name="count" type="int" default="1" />
  <property name="drop" type="string" default="none" propertytype="pickup" />
  <property name="entry" type="int" default="-40" />
  <property name="gap" type="int" default="14" />
  <property name="min_difficulty" type="string" default="easy" propertytype="difficulty" />
  <property name="spread" type="int" default="0" />
  <property name="stay" type="int" default="0" />
 </objecttype>
 <objecttype name="boss" color="#ff44a8">
  <property name="mark" type="int" default="1" />
  <property name="name" type="string" default="" />
  <property name="time_limit" type="int" default="0" />
  <property name="type" type="string" default="condor" propertytype="boss type" />
 </objecttype>
 <objecttype name="boost" color="#5ceaf4" />
 <objecttype name="hold" color="#5ceaf4" />
 <objecttype name="road" color="#5ceaf4">
  <property name="reversed" type="bool" default="false" />
  <property name="scenery" type="bool" default="true" />
  <property name="surface" type="string" default="asphalt" propertytype="paving" />
  <property name="width" type="int" default="80" />
 </objecttype>
 <objecttype name="corner" color="#fcd83c">
  <property name="radius" type="int" default="0" />
  <property name="surface" type="string" default="same" propertytype="next paving" />
  <property name="width" type="int" default="0" />
 </objecttype>
 <objecttype name="start" color="#ffffff" />
 <objecttype name="thing" color="#86e048">
  <property name="kind" type="string" default="tree" propertytype="thing kind" />
 </objecttype>
 <objecttype name="line" color="#5ceaf4" />
 <objecttype name="gate" color="#fcd83c" />
 <objecttype name="finish" color="#ffffff" />
 <objecttype name="gantry" color="#ffffff" />
 <objecttype name="grid" color="#ff7840" />
 <objecttype name="jump" color="#ff4040" />
 <objecttype name="railway" color="#ff4040">
  <property name="delay" type="int" default="0" />
  <property name="period" type="int" default="15" />
  <property name="wagons" type="int" default="4" />
 </objecttype>
 <objecttype name="prop" color="#ff44a8">
  <property name="kind" type="string" default="cone" propertytype="prop kind" />
 </objecttype>
 <objecttype name="herd" color="#ff44a8">
  <property name="count" type="int" default="1" />
  <property name="kind" type="string" default="sheep" propertytype="herd kind" />
 </objecttype>
 <objecttype name="flock" color="#d0dee8">
  <property name="count" type="int" default="8" />
  <property name="kind" type="string" default="gull" propertytype="flock kind" />
 </objecttype>
 <objecttype name="fork" color="#5ceaf4">
  <property name="surface" type="string" default="dirt" propertytype="paving" />
  <property name="width" type="int" default="48" />
 </objecttype>
 <objecttype name="deck" color="#d0dee8">
  <property name="span" type="int" default="104" />
  <property name="width" type="int" default="96" />
 </objecttype>
</objecttypes>

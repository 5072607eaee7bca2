<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sky" tilewidth="32" tileheight="32" tilecount="252" columns="18">
 <image source="sky.png" width="576" height="448" />
 <wangsets>
  <wangset name="girder" type="edge" tile="194">
   <wangcolor name="girder" color="#985436" tile="194" probability="1" />
   <wangtile tileid="185" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="186" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="187" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="188" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="189" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="190" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="191" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="192" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="193" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="194" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="195" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="196" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="197" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="198" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="199" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="cloud" type="corner" tile="228">
   <wangcolor name="cloud" color="#d1ddea" tile="228" probability="1" />
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="206" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="207" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="208" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="209" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="210" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="211" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="214" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="215" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="216" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="217" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="218" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="219" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="221" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="226" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="thin cloud" type="corner" tile="246">
   <wangcolor name="thin cloud" color="#d6e2ed" tile="246" probability="1" />
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="233" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="234" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="235" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="236" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="237" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="239" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="240" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="241" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="242" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="243" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="246" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>

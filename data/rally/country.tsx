<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="country" tilewidth="16" tileheight="16" tilecount="1792" columns="32">
 <image source="country.png" width="512" height="896" />
 <tile id="0">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="surface" value="grass" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="surface" value="water" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="surface" value="dirt" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="surface" value="oil" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="surface" value="sand" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="465">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="956">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1006">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1007">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1008">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1011">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1012">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1038">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1040">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1041">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1042">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1046">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1079">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1080">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1081">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1084">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1085">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1086">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1103">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1104">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1135">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1137">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1139">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1140">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1141">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1142">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1144">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1145">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1148">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1175">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1176">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1179">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1180">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1184">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1189">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1190">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1191">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1193">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1194">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1196">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1197">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1198">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1199">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1200">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1201">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1202">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1208">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1209">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1210">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1212">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1220">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1221">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1222">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1223">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1224">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1225">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1226">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1227">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1228">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1229">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1230">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1231">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1232">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1233">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1234">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1235">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1239">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1240">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1241">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1242">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1243">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1244">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1249">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1250">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1251">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1252">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1253">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1254">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1255">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1256">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1257">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1258">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1259">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1260">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1261">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1262">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1263">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1264">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1265">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1266">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1267">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1268">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1269">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1270">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1271">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1281">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1282">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1283">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1284">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1286">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1287">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1291">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1293">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1294">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1295">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1296">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1297">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1298">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1299">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1300">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1301">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1302">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1303">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1304">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1305">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1306">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1307">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1308">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1309">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1310">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1312">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1313">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1314">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1315">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1316">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1317">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1318">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1319">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1320">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1321">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1322">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1323">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1325">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1326">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1327">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1328">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1329">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1330">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1331">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1337">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1338">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1339">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1340">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1341">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1342">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1343">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1344">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1345">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1346">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1347">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1348">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1349">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1350">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1351">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1352">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1353">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1354">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1355">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1356">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1357">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1358">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1359">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1360">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1361">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1362">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1363">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1369">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1370">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1371">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1372">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1373">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1374">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1375">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1376">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1377">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1378">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1379">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1380">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1381">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1382">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1383">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1384">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1386">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1387">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1388">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1389">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1390">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1391">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1392">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1393">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1394">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1395">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1396">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1397">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1398">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1401">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1402">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1403">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1405">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1406">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1409">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1410">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1411">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1412">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1419">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1422">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1423">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1426">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1433">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1434">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1435">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1436">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1437">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1438">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1440">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1441">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1442">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1443">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1444">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1445">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1446">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1447">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1448">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1449">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1450">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1452">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1453">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1454">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1455">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1456">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1457">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1458">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1459">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1460">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1465">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1466">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1467">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1468">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1469">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1470">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1473">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1474">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1475">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1476">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1482">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1483">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1486">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1487">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1488">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1489">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1490">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1491">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1492">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1493">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1494">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1495">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1496">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1497">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1498">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1499">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1500">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1501">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1502">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1505">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1506">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1508">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1509">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1518">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1519">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1520">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1521">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1522">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1536">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1537">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1538">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1539">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1540">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1541">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1542">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1543">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1544">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1545">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1546">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1547">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1548">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1549">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1551">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1552">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1553">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1554">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1555">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1556">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1557">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1558">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1559">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1560">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1561">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1562">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1563">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1564">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1565">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1566">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1568">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1569">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1570">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1571">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1572">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1573">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1574">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1575">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1576">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1577">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1578">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1579">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1580">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1581">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1582">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1583">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1584">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1585">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1586">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1587">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1588">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1589">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1590">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1591">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1592">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1593">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1594">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1595">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1596">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1597">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1598">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1601">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1602">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1603">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1604">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1605">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1606">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1608">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1609">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1610">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1611">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1632">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1633">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1634">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1635">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1636">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1637">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1638">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1639">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1642">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1643">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1644">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1645">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1652">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1653">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1654">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1655">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1656">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1657">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1658">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1659">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1660">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1661">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1662">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1663">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1664">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1665">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1666">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1667">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1668">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1669">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1670">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1677">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1684">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1685">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1686">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1687">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1688">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1689">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1690">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1691">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1692">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1693">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1694">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1695">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1696">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1697">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1701">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1705">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1706">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1713">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1715">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1717">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1718">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1719">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1720">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1721">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1722">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1723">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1724">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1725">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1726">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1727">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1728">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1729">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1730">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1731">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1732">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1733">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1760">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1761">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1762">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1763">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1764">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1772">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1773">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1774">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1775">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1776">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1777">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1780">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1781">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1782">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1783">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#4e8330" tile="21" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="7" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="pale grass" type="corner" tile="-1">
   <wangcolor name="pale grass" color="#5d9135" tile="43" probability="1" />
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="29" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="long grass" type="corner" tile="-1">
   <wangcolor name="long grass" color="#3f732c" tile="65" probability="1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="51" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="57" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="mown grass" type="corner" tile="-1">
   <wangcolor name="mown grass" color="#558a32" tile="87" probability="1" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="flowers" type="corner" tile="-1">
   <wangcolor name="flowers" color="#040201" tile="109" probability="1" />
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="90" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="92" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="95" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="101" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="undergrowth" type="corner" tile="-1">
   <wangcolor name="undergrowth" color="#0c2b20" tile="125" probability="1" />
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="111" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="112" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="118" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="120" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="123" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#c8ac6f" tile="147" probability="1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="128" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="131" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="134" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="135" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="139" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="146" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="yard" type="corner" tile="-1">
   <wangcolor name="yard" color="#a3814f" tile="169" probability="1" />
   <wangtile tileid="148" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="149" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="150" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="152" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="153" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="155" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="160" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="165" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="gravel" type="corner" tile="-1">
   <wangcolor name="gravel" color="#b49a76" tile="191" probability="1" />
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="171" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="173" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="174" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="175" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="177" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="178" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="180" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="184" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wheat" type="corner" tile="-1">
   <wangcolor name="wheat" color="#c5a96c" tile="213" probability="1" />
   <wangtile tileid="192" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="193" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="194" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="196" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="199" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="201" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="202" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="203" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="205" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="211" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="furrows" type="corner" tile="-1">
   <wangcolor name="furrows" color="#634d42" tile="231" probability="1" />
   <wangtile tileid="214" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="215" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="216" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="217" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="219" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="221" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="222" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="223" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="224" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="226" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="227" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cabbages" type="corner" tile="-1">
   <wangcolor name="cabbages" color="#536139" tile="249" probability="1" />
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
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lavender" type="corner" tile="-1">
   <wangcolor name="lavender" color="#45596d" tile="267" probability="1" />
   <wangtile tileid="250" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="251" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="253" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="254" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="255" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="257" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="258" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="260" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="261" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="263" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="slabs" type="corner" tile="-1">
   <wangcolor name="slabs" color="#7a7e7f" tile="289" probability="1" />
   <wangtile tileid="268" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="269" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="270" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="273" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="275" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="276" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="278" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="280" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="281" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shallows" type="corner" tile="-1">
   <wangcolor name="shallows" color="#2c8599" tile="311" probability="1" />
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="291" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="292" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="293" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="294" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="295" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="297" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="298" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="299" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="300" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="302" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="303" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="310" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="311" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deep water" type="corner" tile="-1">
   <wangcolor name="deep water" color="#1c6789" tile="333" probability="1" />
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="313" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="314" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="315" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="316" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="317" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="319" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="320" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="321" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="322" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="325" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deeper water" type="corner" tile="-1">
   <wangcolor name="deeper water" color="#144f77" tile="355" probability="1" />
   <wangtile tileid="334" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="335" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="336" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="338" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="339" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="340" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="341" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="342" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="343" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="344" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="345" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="347" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="353" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="355" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="road" type="corner" tile="-1">
   <wangcolor name="road" color="#535460" tile="370" probability="1" />
   <wangtile tileid="356" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="357" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="358" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="359" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="360" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="361" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="362" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="363" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="364" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="365" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="366" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="367" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="368" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="369" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="370" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="dirt road" type="corner" tile="-1">
   <wangcolor name="dirt road" color="#b5945b" tile="385" probability="1" />
   <wangtile tileid="371" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="372" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="373" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="374" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="375" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="376" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="377" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="378" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="379" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="380" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="381" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="382" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="383" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="384" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="385" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="fallen leaves" type="corner" tile="-1">
   <wangcolor name="fallen leaves" color="#0f0a05" tile="407" probability="1" />
   <wangtile tileid="386" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="387" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="388" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="389" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="390" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="391" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="393" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="394" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="395" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="396" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="398" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="399" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="400" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="401" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="402" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="403" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="404" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="405" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="407" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="oil" type="corner" tile="-1">
   <wangcolor name="oil" color="#1b1c2d" tile="429" probability="1" />
   <wangtile tileid="408" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="409" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="410" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="411" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="412" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="413" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="414" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="415" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="416" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="417" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="418" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="419" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="420" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="421" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="422" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="423" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="424" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="425" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="426" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="427" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="428" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="429" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="pumpkins" type="corner" tile="-1">
   <wangcolor name="pumpkins" color="#615630" tile="451" probability="1" />
   <wangtile tileid="430" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="431" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="432" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="433" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="434" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="435" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="437" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="438" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="439" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="440" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="441" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="442" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="443" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="445" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="446" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="447" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="448" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="449" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="450" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="451" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="kerb" type="corner" tile="-1">
   <wangcolor name="kerb" color="#cedce7" tile="466" probability="1" />
   <wangtile tileid="452" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="453" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="454" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="455" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="456" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="457" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="458" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="459" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="460" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="461" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="462" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="463" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="464" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="465" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="466" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="snow" tilewidth="16" tileheight="16" tilecount="1952" columns="32">
 <image source="snow.png" width="512" height="976" />
 <tile id="0">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="surface" value="solid" />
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
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="surface" value="snow" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="surface" value="packed_snow" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="surface" value="ice" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="surface" value="asphalt" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="surface" value="asphalt" />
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
 <tile id="396">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="497">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1025">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1026">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1027">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1028">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1030">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1031">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1032">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1033">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1035">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1036">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1037">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1038">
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
 <tile id="1046">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1047">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1048">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1069">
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
 <tile id="1078">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1082">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1094">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1095">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1096">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1097">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1099">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1100">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1101">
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
 <tile id="1125">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1129">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1130">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1131">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1133">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1134">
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
 <tile id="1138">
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
 <tile id="1146">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1155">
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
 <tile id="1170">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1171">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1172">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1174">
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
 <tile id="1178">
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
 <tile id="1204">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1205">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1206">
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
 <tile id="1212">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1213">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1214">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1216">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1217">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1218">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1219">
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
 <tile id="1230">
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
 <tile id="1245">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1246">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1247">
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
 <tile id="1271">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1272">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1273">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1274">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1275">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1276">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1277">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1278">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1279">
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
 <tile id="1289">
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
 <tile id="1292">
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
 <tile id="1311">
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
 <tile id="1324">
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
 <tile id="1351">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1354">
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
 <tile id="1385">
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
 <tile id="1417">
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
 <tile id="1421">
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
 <tile id="1429">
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
 <tile id="1461">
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
 <tile id="1473">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1504">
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
 <tile id="1507">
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
 <tile id="1510">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1511">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1512">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1514">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1517">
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
 <tile id="1523">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1524">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1525">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1526">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1527">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1528">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1530">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1531">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1533">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1534">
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
 <tile id="1549">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1550">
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
 <tile id="1567">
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
 <tile id="1599">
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
 <tile id="1611">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1613">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1614">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1616">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1618">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1619">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1620">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1622">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1624">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1625">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1627">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1628">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1629">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1630">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1631">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1633">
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
 <tile id="1641">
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
 <tile id="1646">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1647">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1649">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1650">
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
 <tile id="1673">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1674">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1675">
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
 <tile id="1678">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1681">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1682">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1683">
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
 <tile id="1736">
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
 <tile id="1765">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1766">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1767">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1768">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1769">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1770">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1771">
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
 <tile id="1777">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1778">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1779">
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
 <tile id="1784">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1785">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1786">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1787">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1788">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1789">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1790">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1791">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1792">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1793">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1794">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1795">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1796">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1797">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1798">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1799">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1800">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1801">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1802">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1803">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1804">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1805">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1806">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1807">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1808">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1809">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1810">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1811">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1812">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1813">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1814">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1815">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1816">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1817">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1818">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1819">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1820">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1821">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1822">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1823">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1825">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1826">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1827">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1828">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1829">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1830">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1831">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1832">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1833">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1834">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1835">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1836">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1837">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1839">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1840">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1841">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1842">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1844">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1845">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1846">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1847">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1848">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1849">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1850">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1851">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1852">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1853">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1854">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1855">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1856">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1857">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1858">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1859">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1860">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1861">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1862">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1863">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1864">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1865">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1866">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1867">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1868">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1869">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1870">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1888">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1889">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1890">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1891">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1892">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1893">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1894">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1895">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1896">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1897">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1898">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1899">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1900">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1901">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1905">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1906">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1907">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1908">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1909">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1910">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1911">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1914">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1915">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1916">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1917">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1918">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1919">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1923">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1924">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1925">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1926">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1927">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1928">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <tile id="1929">
  <properties>
   <property name="surface" value="solid" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="snow" type="corner" tile="-1">
   <wangcolor name="snow" color="#d7e3ed" tile="21" probability="1" />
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
  <wangset name="old snow" type="corner" tile="-1">
   <wangcolor name="old snow" color="#c4d2e4" tile="43" probability="1" />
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
  <wangset name="drift" type="corner" tile="-1">
   <wangcolor name="drift" color="#d8e4ee" tile="65" probability="1" />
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
  <wangset name="trodden snow" type="corner" tile="-1">
   <wangcolor name="trodden snow" color="#bdccdf" tile="87" probability="1" />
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
  <wangset name="piste" type="corner" tile="-1">
   <wangcolor name="piste" color="#e9f1f6" tile="103" probability="1" />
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
  </wangset>
  <wangset name="thicket" type="corner" tile="-1">
   <wangcolor name="thicket" color="#65769c" tile="134" probability="1" />
   <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="108" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="110" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="111" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="112" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="113" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="118" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="130" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="131" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="scrub" type="corner" tile="-1">
   <wangcolor name="scrub" color="#b1c2d9" tile="156" probability="1" />
   <wangtile tileid="135" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="140" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="144" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="148" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="150" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="151" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="152" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="154" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#505b81" tile="178" probability="1" />
   <wangtile tileid="157" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="158" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="159" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="160" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="161" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="162" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="164" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="166" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="167" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff top" type="corner" tile="-1">
   <wangcolor name="cliff top" color="#d7e3ed" tile="200" probability="1" />
   <wangtile tileid="179" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="182" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="183" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="186" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="187" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="188" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="190" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="191" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="192" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="195" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="196" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="198" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="199" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ice" type="corner" tile="-1">
   <wangcolor name="ice" color="#74bcc8" tile="222" probability="1" />
   <wangtile tileid="201" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="203" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="204" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="205" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="206" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="208" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="209" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="210" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="216" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="217" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="clear ice" type="corner" tile="-1">
   <wangcolor name="clear ice" color="#52a0b4" tile="244" probability="1" />
   <wangtile tileid="223" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="224" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="225" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="227" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="228" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="230" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="231" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="232" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="233" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="234" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="236" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="244" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="black ice" type="corner" tile="-1">
   <wangcolor name="black ice" color="#38829c" tile="266" probability="1" />
   <wangtile tileid="245" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="246" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="247" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="248" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="249" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="250" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="253" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="254" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="255" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="257" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="258" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="261" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="rime" type="corner" tile="-1">
   <wangcolor name="rime" color="#d7e3ed" tile="288" probability="1" />
   <wangtile tileid="267" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="269" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="270" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="271" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="272" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="274" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="275" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="280" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="open water" type="corner" tile="-1">
   <wangcolor name="open water" color="#0e325b" tile="310" probability="1" />
   <wangtile tileid="289" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="290" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="291" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="292" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="293" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="294" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="296" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="297" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="298" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="299" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="302" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="310" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="snow road" type="corner" tile="-1">
   <wangcolor name="snow road" color="#92a4c2" tile="325" probability="1" />
   <wangtile tileid="311" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="312" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="313" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="314" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="315" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="316" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="318" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="319" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="320" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="321" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="323" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ice road" type="corner" tile="-1">
   <wangcolor name="ice road" color="#266482" tile="340" probability="1" />
   <wangtile tileid="326" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="327" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="328" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="329" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="330" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="331" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="333" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="334" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="335" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="336" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="338" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="339" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="340" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="road" type="corner" tile="-1">
   <wangcolor name="road" color="#535460" tile="355" probability="1" />
   <wangtile tileid="341" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="342" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="343" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="344" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="345" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="346" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="347" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="348" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="349" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="350" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="351" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="353" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="354" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="355" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="kerb" type="corner" tile="-1">
   <wangcolor name="kerb" color="#cedce7" tile="370" probability="1" />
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
 </wangsets>
</tileset>

// What `cb read FILE NAME` gives in the fixtures, by the names that a reader takes from a skeleton.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { spansNamed } from '../src/outline/lookup.ts';
import { Source } from '../src/text/source.ts';
import { FIXTURES, outlined } from './support/skeletons.ts';

const SPANS = {
  'Basket.svelte': { remove: '12-14', total: '5', row: '17-19', script: '1-15' },
  'CMakeLists.txt': { shop_test: '6-10', shop: '17-18', SHOP_TESTS: '4' },
  'Counter.vue': { reset: '20-22', 'methods.add': '17-19', doubled: '32-35', template: '1-9', '.counter': '40-42' },
  'Deploy.ps1': { 'Copy-Build': '12-20 34-43', 'Server.Find': '29-31', $Stage: '2-3', copies: '35-37' },
  Dockerfile: { build: '3-10', nginx: '12-13', VERSION: '1' },
  Makefile: { shop: '8-10', test: '17-19', banner: '12-14', SOURCES: '3-4' },
  'Offer.astro': { discounted: '8-10', countDown: '22-24' },
  'Report.pm': { clean: '31-38', 'Shop::Report::Row::total': '43', csv: '26-28', LIMIT: '23' },
  'Shop.csproj': { Stamp: '9-15', Money: '6' },
  'Tariff.hs': { price: '32-41', 'Priced Zone': '27-30', cost: '25 28-30', '-->': '43-44', '<+>': '50-52' },
  'forecast.R': { 'smooth.sales': '5-9', '%or%': '11-14', halve: '16-17', 'Forecast.predict': '25-27', show: '31-33' },
  'help.html': { 'Delivery times': '21-28', postcode: '23-28', search: '36-38' },
  'label.dart': { 'Label.between': '9-10', euros: '22', 'operator <': '49-51', split: '53-55', onChange: '57' },
  'loyalty.ex': { 'valid?': '27-31', 'Shop.Loyalty.log': '33', reward: '7', to_string: '36-38' },
  'loyalty_test.exs': { 'rewards a regular': '9-12', 'points/1': '4-17' },
  'main.tf': { 'aws_instance.web': '14-22', stage: '9-12', 'module.network': '27-29', name: '6' },
  'orders.proto': { 'Orders.Place': '9-14', 'Order.Line': '23-25', PAID: '34' },
  'pom.xml': { money: '11-15', release: '23-26', properties: '4-6' },
  'schema.prisma': { Customer: '5-13', 'Customer.model': '9' },
  'shelf.lua': { 'Shelf.add': '33-35', add: '33-35', count: '15-17', 'starts empty': '38-40' },
  'shop.graphql': { Product: '6-13', 'Query.search': '27-31', staff: '1-2', Catalogue: '34-40' },
  'stack.zig': { 'Stack.pop': '17-21', 'is large': '29-31', 'pops the last item': '36-38' },
};

describe('a name gives its whole definition', () => {
  for (const [file, expected] of Object.entries(SPANS)) {
    it(file, () => {
      const outline = outlined(file, new Source(FIXTURES.find(({ name }) => name === file).text));
      const spansOf = (name) =>
        spansNamed(outline, name)
          .map(({ first, last }) => (first === last ? `${first}` : `${first}-${last}`))
          .join(' ');
      assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, spansOf(name)])), expected);
    });
  }
});
